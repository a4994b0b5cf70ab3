"""Share codes: a design as letters and digits that survive a chat window."""

import base64
import binascii
import json
import math
import re
import zlib
from typing import Any

from game.core.errors import FileError, NewerFileError
from game.core.files import convert, parse_document
from game.doomberg.play.designs import contraption_from
from game.doomberg.sim.parts import Contraption, Kind, Part, Spot

VERSION = 1
SOURCE = "Share code"
LARGEST_INFLATED_BYTES = 64 * 1024
CHECK_BYTES = 4

_KINDS = list(Kind)
"""A code names a kind by its place here, so new kinds go on the end of Kind."""
_LOOKALIKES = str.maketrans("018", "OIB")
_RAW_DEFLATE = -zlib.MAX_WBITS
_MISTYPED = "mistyped or cut short; copy all of it again"


def share_code(contraption: Contraption) -> str:
    body: dict[str, Any] = {"n": contraption.name, "p": [_packed(part) for part in contraption.parts]}
    if contraption.npc != Spot():
        body["s"] = [contraption.npc.x, contraption.npc.y]
    text = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
    packed = zlib.compress(text, 9, _RAW_DEFLATE)
    return f"DOOM{VERSION}-{_spelled(packed + _check(packed))}"


def is_share_code(text: str) -> bool:
    return bool(re.match(r"\W*DOOM\d", text, re.IGNORECASE))


def read_share_code(code: str) -> Contraption:
    """Takes any letter case, and ignores spaces, line breaks and quotation marks."""
    found = re.fullmatch(r"\W*DOOM(\d{1,4})\W(.*)", code.upper(), re.DOTALL)
    if not found:
        raise FileError(SOURCE, f"should start with DOOM{VERSION}-")
    if int(found[1]) > VERSION:
        raise NewerFileError(SOURCE, "needs a newer Cutaway")
    body = parse_document(_inflated(re.sub(r"\W", "", found[2]).translate(_LOOKALIKES)), SOURCE).data
    parts = [_unpacked(row) for row in convert(body.get("p"), list[list[float]], SOURCE)]
    x, y = convert(body.get("s", (Spot().x, Spot().y)), tuple[float, float], SOURCE)
    return contraption_from({"name": body.get("n", ""), "parts": parts, "npc": {"x": x, "y": y}}, SOURCE)


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(CHECK_BYTES)


def _spelled(raw: bytes) -> str:
    return base64.b32encode(raw).decode().rstrip("=")


def _inflated(letters: str) -> str:
    try:
        raw = base64.b32decode(letters + "=" * (-len(letters) % 8))
        packed = raw[:-CHECK_BYTES]
        if not packed or raw[-CHECK_BYTES:] != _check(packed) or _spelled(raw) != letters:
            raise FileError(SOURCE, _MISTYPED)
        inflater = zlib.decompressobj(_RAW_DEFLATE)
        text = inflater.decompress(packed, LARGEST_INFLATED_BYTES)
        if not inflater.eof:
            raise FileError(SOURCE, "holds more than any design could")
        return text.decode()
    except (binascii.Error, zlib.error, ValueError):
        raise FileError(SOURCE, _MISTYPED) from None


def _packed(part: Part) -> list[float]:
    """Kind, x and y; then whole degrees, or a zero and the exact radians. A run must come out the same."""
    degrees = round(math.degrees(part.angle))
    turn = [degrees] if math.radians(degrees) == part.angle else [0, part.angle]
    numbers = (_KINDS.index(part.type), part.x, part.y, *(turn if part.angle else ()))
    return [int(number) if number == int(number) else number for number in numbers]


def _unpacked(row: list[float]) -> dict[str, Any]:
    if not 3 <= len(row) <= 5:
        raise FileError(SOURCE, _MISTYPED)
    kind, x, y, degrees, radians = (*row, 0.0, 0.0)[:5]
    if kind not in range(len(_KINDS)):
        raise NewerFileError(SOURCE, "holds a part that needs a newer Cutaway")
    return {"type": _KINDS[int(kind)], "x": x, "y": y, "angle": radians or math.radians(degrees)}
