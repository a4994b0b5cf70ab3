"""Share codes: JSON as letters and digits that survive a chat window, such as `DOOM1-VNLMUU...`.

After the game's prefix and a version come raw deflate and its CRC-32, in base 32.
"""

import base64
import json
import re
import zlib
from itertools import islice
from typing import Any

from game.core.errors import FileError, NewerFileError
from game.core.files import parse_document
from game.core.words import N_, gettext

SOURCE = N_("Share code")
LARGEST_INFLATED_BYTES = 64 * 1024
LONGEST_CODE = 200_000
"""In characters, with its line breaks and the words round it."""
CHECK_BYTES = 4

_MOST_TRIES = 8
_LOOKALIKES = str.maketrans("018", "OIB")
_RAW_DEFLATE = -zlib.MAX_WBITS


def sealed(prefix: str, version: int, body: dict[str, Any]) -> str:
    text = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
    return f"{prefix}{version}-{_spelled(zlib.compress(text, 9, _RAW_DEFLATE))}"


def find_code(text: str, prefix: str, newest: int) -> dict[str, Any] | None:
    """The body of the first whole code in a text, in any letter case and over any lines. None if there is none."""
    heading = re.compile(rf"{prefix}(\d{{1,4}})[^a-z0-9]", re.IGNORECASE | re.ASCII)
    starts = list(islice(heading.finditer(text), _MOST_TRIES))
    if starts and len(text) > LONGEST_CODE:
        raise FileError(gettext(SOURCE), gettext("longer than {count:,} characters").format(count=LONGEST_CODE))
    refusals = []
    for start in starts:
        try:
            if int(start[1]) > newest:
                raise NewerFileError(gettext(SOURCE), gettext("needs a newer Cutaway"))
            return parse_document(_inflated(text[start.end() :]), gettext(SOURCE)).data
        except FileError as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[-1]
    return None


def mistyped() -> FileError:
    return FileError(gettext(SOURCE), gettext("mistyped or cut short; copy all of it again"))


def _spelled(packed: bytes) -> str:
    return base64.b32encode(packed + zlib.crc32(packed).to_bytes(CHECK_BYTES)).decode().rstrip("=")


def _inflated(rest: str) -> str:
    """Deflate marks its own end, so the words that follow a code do no harm."""
    letters = re.sub(r"[^A-Za-z0-8]", "", rest).upper().translate(_LOOKALIKES)
    raw = base64.b32decode(letters + "A" * (-len(letters) % 8))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        text = inflater.decompress(raw, LARGEST_INFLATED_BYTES)
        if inflater.unconsumed_tail:
            raise FileError(gettext(SOURCE), gettext("holds more than any design could"))
        if inflater.eof and letters.startswith(_spelled(raw[: len(raw) - len(inflater.unused_data)])):
            return text.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise mistyped()
