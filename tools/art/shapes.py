"""Outlines for the pen and for solids. Page pixels, y down; angles here are clockwise degrees."""

import math
import re
from collections.abc import Sequence
from typing import Any

import skia
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from game.stage import geometry
from game.stage.geometry import Point

Path = Any  # skia.Path, which has no type stubs
Shape = str | Sequence[Point] | Path
"""SVG path data, a string of x y pairs, a list of points, or a path made here."""


class _SkiaPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.path = skia.Path()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.cubicTo(*first, *second, *end)

    def _closePath(self) -> None:
        self.path.close()


def points_of(pairs: str | Sequence[Point]) -> list[Point]:
    if not isinstance(pairs, str):
        return list(pairs)
    numbers = [float(number) for number in pairs.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def path_of(shape: Shape, *, closed: bool = True) -> Path:
    """`closed` applies to bare points: other shapes know whether they are."""
    if isinstance(shape, skia.Path):
        return shape
    if isinstance(shape, str) and re.match(r"\s*[Mm]", shape):
        pen = _SkiaPen()
        parse_path(shape, pen)
        return pen.path
    return skia.Path().addPoly([skia.Point(*point) for point in points_of(shape)], closed)


def ellipse(x: float, y: float, rx: float, ry: float | None = None) -> Path:
    ry = rx if ry is None else ry
    return skia.Path().addOval(skia.Rect(x - rx, y - ry, x + rx, y + ry))


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(left, top, width, height), radius, radius)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    return geometry.placed(geometry.arc(0, 0, 4 * rx, 4 * ry, math.radians(start), math.radians(end)), x, y, scale=0.25)


def curve(through: str | Sequence[Point], *, closed: bool = False) -> list[Point]:
    return geometry.spline(points_of(through), closed=closed)


def moved(shape: Shape, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, *, flip: bool = False) -> Path:
    path = skia.Path(path_of(shape))
    path.transform(skia.Matrix().setTranslate(x, y).preRotate(turn).preScale(-scale if flip else scale, scale))
    return path


def thick(line: Shape, width: float, *, square: bool = False) -> Path:
    """The outline of a line that is so wide."""
    cap = skia.Paint.kButt_Cap if square else skia.Paint.kRound_Cap
    paint = skia.Paint(
        Style=skia.Paint.kStroke_Style, StrokeWidth=width, StrokeCap=cap, StrokeJoin=skia.Paint.kRound_Join
    )
    outline = skia.Path()
    paint.getFillPath(path_of(line, closed=False), outline, None, 4)
    return skia.Simplify(outline)


def union(*shapes: Shape) -> Path:
    whole = skia.Path()
    for shape in shapes:
        whole = skia.Op(whole, path_of(shape), skia.PathOp.kUnion_PathOp)
    return whole


def minus(shape: Shape, hole: Shape) -> Path:
    return skia.Op(path_of(shape), path_of(hole), skia.PathOp.kDifference_PathOp)


def overlap(first: Shape, second: Shape) -> Path:
    return skia.Op(path_of(first), path_of(second), skia.PathOp.kIntersect_PathOp)
