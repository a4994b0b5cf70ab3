"""What a Doomberg share code holds: a design's or a puzzle's file, with each part packed into a short list."""

import math
from typing import Any

from game.core import share_codes
from game.core.errors import NewerFileError
from game.core.files import Document, convert
from game.core.rulesets import FIRST_RULES, rules_in, version_for
from game.core.words import gettext
from game.doomberg.play.library import design_files
from game.doomberg.sim.design import Kind, SetName, Spot
from game.doomberg.sim.parts import PARTS

PREFIX = "DOOM"
VERSION = 2

_KINDS = {declared.share_id: kind for kind, declared in PARTS.items()}
_PUZZLE_KEY, _SCORE_KEY = "z", "c"
_PUZZLE_PARTS = ("scenery", "solution", "second_solution")
_NUMBERS = ("type", "x", "y", "angle", "link")


def code_of(file: dict[str, Any]) -> str:
    """For the data of a design's or a puzzle's file."""
    rules = rules_in(file)
    if file["format"] == design_files.FORMAT:
        body = _design_body(file)
    else:
        packed = {key: list(map(_packed, file.get(key, ()))) for key in _PUZZLE_PARTS}
        body = {_PUZZLE_KEY: {key: value for key, value in {**file, **packed}.items() if key != "score"}}
    score = {_SCORE_KEY: file["score"]} if "score" in file else {}
    return share_codes.sealed(PREFIX, version_for(rules), {**body, **score})


def document_in_code(text: str) -> Document | None:
    """The file that a code anywhere in the text stands for."""
    body = share_codes.find_code(text, PREFIX, VERSION)
    if body is None:
        return None
    source = gettext(share_codes.SOURCE)
    if _PUZZLE_KEY in body:
        file = convert(body[_PUZZLE_KEY], dict[str, Any], source)
        file.update({key: _unpacked_parts(file.get(key, []), source) for key in _PUZZLE_PARTS})
    else:
        x, y = convert(body.get("s", (Spot().x, Spot().y)), tuple[float, float], source)
        file = {
            "format": design_files.FORMAT,
            "version": design_files.VERSION,
            "rules": body.get("r", FIRST_RULES),
            "set": body.get("t", SetName.GARDEN.value),
            "name": body.get("n", ""),
            "parts": _unpacked_parts(body.get("p"), source),
            "npc": {"x": x, "y": y},
        }
    return Document(source, {**file, "score": body[_SCORE_KEY]} if _SCORE_KEY in body else file)


def _design_body(file: dict[str, Any]) -> dict[str, Any]:
    body = {"n": file.get("name", ""), "p": list(map(_packed, file.get("parts", ())))}
    if (npc := Spot(**file.get("npc", {}))) != Spot():
        body["s"] = [npc.x, npc.y]
    if rules_in(file) != FIRST_RULES:
        body["r"] = file["rules"]
    if file.get("set", SetName.GARDEN) != SetName.GARDEN:
        body["t"] = file["set"]
    return body


def _packed(part: dict[str, Any]) -> list[Any]:
    """Kind, x and y; then whole degrees, or a zero and the exact radians, so that it runs the same; then a link.

    Any further fields follow as one object.
    """
    angle = part.get("angle", 0.0)
    degrees = round(math.degrees(angle))
    turn = [degrees] if math.radians(degrees) == angle else [0, angle]
    rest = [*(*turn, 0)[:2], part["link"]] if "link" in part else turn if angle else []
    numbers = (PARTS[Kind(part["type"])].share_id, part["x"], part["y"], *rest)
    further = {key: value for key, value in part.items() if key not in _NUMBERS}
    return [*(int(number) if number == int(number) else number for number in numbers), *([further] if further else [])]


def _unpacked_parts(rows: object, source: str) -> list[dict[str, Any]]:
    return [_unpacked(row, source) for row in convert(rows, list[list[Any]], source)]


def _unpacked(row: list[Any], source: str) -> dict[str, Any]:
    further = row.pop() if row and isinstance(row[-1], dict) else {}
    if not 3 <= len(row) <= 6:
        raise share_codes.mistyped()
    kind, x, y, degrees, radians, link = (*convert(row, list[float], source), 0.0, 0.0, 0.0)[:6]
    if kind not in _KINDS:
        raise NewerFileError(source, gettext("holds a part that needs a newer Cutaway"))
    part = {**further, "type": _KINDS[int(kind)].value, "x": x, "y": y, "angle": radians or math.radians(degrees)}
    return {**part, "link": int(link)} if link else part
