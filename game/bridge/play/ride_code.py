"""A ride as a share code, `DOODLE1-...`. Its stroke is a list of steps, which packs smaller than positions."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from game.bridge.play.drawing import DRAWING_FORMAT, Drawing
from game.bridge.sim.world import Point
from game.core import share_codes
from game.core.files import Coordinate, Document, convert
from game.core.shareable import Shareable
from game.core.storage import document_data
from game.core.words import gettext

_PREFIX, _VERSION = "DOODLE", 1


@dataclass(frozen=True)
class _Body:
    rules: int
    steps: tuple[tuple[Coordinate, Coordinate], ...]
    dare: str | None = None


def code_of(drawing: Drawing) -> str:
    """Its stroke must be a sketch's points, which are whole tenths of a pixel."""
    steps = [
        (_short(x - from_x), _short(y - from_y)) for (from_x, from_y), (x, y) in pairwise([(0, 0), *drawing.stroke])
    ]
    dare = {"dare": drawing.dare} if drawing.dare else {}
    return share_codes.sealed(_PREFIX, _VERSION, {"rules": drawing.rules, **dare, "steps": steps})


def shareable(drawing: Drawing, home: Path) -> Shareable:
    data = _friends_drawing(drawing.rules, drawing.dare, list(drawing.stroke))
    return Shareable(code_of(drawing), data, home / "bridge" / "shared" / f"{drawing.dare or 'bridge'}-ride.json")


def document_in_code(text: str) -> Document | None:
    if (data := share_codes.find_code(text, _PREFIX, _VERSION)) is None:
        return None
    source = gettext(share_codes.SOURCE)
    body = convert(data, _Body, source)
    stroke = accumulate(body.steps, lambda at, step: (round(at[0] + step[0], 1), round(at[1] + step[1], 1)))
    return Document(source, _friends_drawing(body.rules, body.dare, list(stroke)))


def _friends_drawing(rules: int, dare: str | None, stroke: list[Point]) -> dict[str, Any]:
    fields = {"rules": rules, "dare": dare, "friend": True, "stroke": [list(point) for point in stroke]}
    return document_data(fields, DRAWING_FORMAT, 2)


def _short(step: float) -> float:
    tenths = round(step * 10)
    return tenths / 10 if tenths % 10 else tenths // 10
