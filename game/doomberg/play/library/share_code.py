"""Share codes: a design as letters and digits that survive a chat window."""

import base64
import binascii
import json
import math
import re
import zlib
from collections.abc import Sequence
from typing import Any

from game.core.errors import FileError, NewerFileError
from game.core.files import convert, parse_document
from game.doomberg.play.library.design_files import contraption_from
from game.doomberg.sim.design import Contraption, Kind, Part, Spot

VERSION = 1
SOURCE = "Share code"
LARGEST_INFLATED_BYTES = 64 * 1024
LONGEST_CODE = 200_000
"""In characters, line breaks and all."""
CHECK_BYTES = 4
PUZZLE_KEY = "z"

_KINDS = list(Kind)
"""A code names a kind by its place here, so new kinds go on the end of Kind."""
_LOOKALIKES = str.maketrans("018", "OIB")
_RAW_DEFLATE = -zlib.MAX_WBITS
_MISTYPED = "mistyped or cut short; copy all of it again"


def share_code(contraption: Contraption) -> str:
    return sealed(design_body(contraption))


def read_share_code(code: str) -> Contraption:
    return design_from(opened(code))


def design_body(contraption: Contraption) -> dict[str, Any]:
    body: dict[str, Any] = {"n": contraption.name, "p": packed_parts(contraption.parts)}
    if contraption.npc != Spot():
        body["s"] = [contraption.npc.x, contraption.npc.y]
    return body


def design_from(body: dict[str, Any]) -> Contraption:
    if PUZZLE_KEY in body:
        raise FileError(SOURCE, "holds a puzzle, not a design")
    x, y = convert(body.get("s", (Spot().x, Spot().y)), tuple[float, float], SOURCE)
    parts = unpacked_parts(body.get("p"))
    return contraption_from({"name": body.get("n", ""), "parts": parts, "npc": {"x": x, "y": y}}, SOURCE)


def packed_parts(parts: Sequence[Part]) -> list[list[float]]:
    return [_packed(part) for part in parts]


def unpacked_parts(rows: object) -> list[dict[str, Any]]:
    return [_unpacked(row) for row in convert(rows, list[list[float]], SOURCE)]


def sealed(body: dict[str, Any]) -> str:
    text = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
    packed = zlib.compress(text, 9, _RAW_DEFLATE)
    return f"DOOM{VERSION}-{_spelled(packed + _check(packed))}"


def is_share_code(text: str) -> bool:
    return bool(re.match(r"\W*DOOM\d", text, re.IGNORECASE))


def opened(code: str) -> dict[str, Any]:
    """Takes any letter case, and ignores spaces, line breaks and quotation marks."""
    if len(code) > LONGEST_CODE:
        raise FileError(SOURCE, f"longer than {LONGEST_CODE:,} characters")
    found = re.fullmatch(r"\W*DOOM(\d{1,4})\W(.*)", code.upper(), re.DOTALL)
    if not found:
        raise FileError(SOURCE, f"should start with DOOM{VERSION}-")
    if int(found[1]) > VERSION:
        raise NewerFileError(SOURCE, "needs a newer Cutaway")
    return parse_document(_inflated(re.sub(r"\W", "", found[2]).translate(_LOOKALIKES)), SOURCE).data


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
    """Kind, x and y; then whole degrees, or a zero and the exact radians, so that it runs the same; then a link."""
    degrees = round(math.degrees(part.angle))
    turn = [degrees] if math.radians(degrees) == part.angle else [0, part.angle]
    rest = [*(*turn, 0)[:2], part.link] if part.link else turn if part.angle else []
    numbers = (_KINDS.index(part.type), part.x, part.y, *rest)
    return [int(number) if number == int(number) else number for number in numbers]


def _unpacked(row: list[float]) -> dict[str, Any]:
    if not 3 <= len(row) <= 6:
        raise FileError(SOURCE, _MISTYPED)
    kind, x, y, degrees, radians, link = (*row, 0.0, 0.0, 0.0)[:6]
    if kind not in range(len(_KINDS)):
        raise NewerFileError(SOURCE, "holds a part that needs a newer Cutaway")
    part = {"type": _KINDS[int(kind)], "x": x, "y": y, "angle": radians or math.radians(degrees)}
    return {**part, "link": int(link)} if link else part
