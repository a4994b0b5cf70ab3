"""The van's cubbies: a place for every find, which holds the find, its outline or its silhouette."""

import itertools
import math
from collections.abc import Callable, Collection
from functools import cache

from game.bruce.play.keepsakes import FINDS
from game.bruce.sim.places import Building
from game.bruce.view.looks import toys
from game.bruce.view.looks.finds import FIND_LOOKS, find_sprite
from game.bruce.view.menus.van.body import SHELVES, WOOD
from game.bruce.view.palette import GOLD
from game.bruce.view.pokes import POKE_S, poke_strength
from game.stage.colours import INK, SHADOW, WHITE, darker, faded, lighter
from game.stage.easing import clamp, wave
from game.stage.geometry import Point, Rect, placed, spline
from game.stage.input.events import Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.widget import Widget

_ROWS, _GAP_PX, _FLOOR_PX = 4, 3.6, 7
_PAPERS = ("#fbc9d8", "#bce8d0", "#fde596", "#d6c8f4", "#b8e0f6", "#fbcfa8", "#d4ecb0")
_HIDEAWAYS = dict(zip(Building, ("#68b49c", "#6c9cd8", "#e49868", "#9480cc", "#dc80a8"), strict=True))
"""The paper behind a find that is still hiding, by its place."""
_SHOWPIECE = "#f7a8ce"
_PEEP_S, _PEEPERS = 2.6, 5
_FLAGS = (WHITE, "#e9799c", "#1fb3a0")


@cache
def cubbies() -> dict[str, Rect]:
    """Each find takes the first gap that it fits, row by row."""
    columns = math.ceil(sum(math.prod(look.cells) for look in FIND_LOOKS.values()) / _ROWS)
    wide, tall = SHELVES.width / columns, SHELVES.height / _ROWS
    free, areas = set(itertools.product(range(_ROWS), range(columns))), {}
    for name, look in FIND_LOOKS.items():
        across, down = look.cells
        for row, column in sorted(free):
            if (cells := set(itertools.product(range(row, row + down), range(column, column + across)))) <= free:
                free -= cells
                left, top = SHELVES.left + column * wide, SHELVES.top + row * tall
                areas[name] = Rect(left, top, left + across * wide, top + down * tall).grown(-_GAP_PX)
                break
    return areas


def paint_cubbies(canvas: Canvas, found: Collection[str]) -> None:
    for index, (name, area) in enumerate(cubbies().items()):
        across, down = FIND_LOOKS[name].cells
        paper = _SHOWPIECE if across > 1 else _PAPERS[index % len(_PAPERS)]
        paper = paper if name in found else _HIDEAWAYS[FINDS[name]]
        x, y = area.centre
        canvas.patch(x, y, area.width, area.height, darker(paper, 0.2), radius=12)
        canvas.patch(x + 3.5, y + 3.5, area.width - 7, area.height - 7, paper, radius=10)
        if name in found:
            canvas.patch(x + 3, y, area.width * 0.5, area.height * 0.5, faded(WHITE, 0.7), radius=30, blur=30)
        canvas.patch(
            x + 2, area.bottom - 7, area.width - 5, 13, lighter(paper, 0.5 if name in found else 0.16), radius=6
        )
        if name in found and across > 1:
            _paint_rays(canvas, area)
        elif name in found and down > 1:
            _paint_bunting(canvas, area)
        ink = GOLD if name in found and across > 1 else darker(WOOD, 0.6)
        canvas.card(x, y, area.width, area.height, faded(paper, 0), radius=12, line=1.8, ink=ink, lip=0, shadow=0)


def _paint_rays(canvas: Canvas, area: Rect) -> None:
    def on_edge(angle: float) -> Point:
        x, y = math.cos(angle), math.sin(angle)
        reach = min((area.width / 2 - 3) / max(abs(x), 0.01), (area.height / 2 - 3) / max(abs(y), 0.01))
        return x * reach, y * reach

    for ray in range(12):
        wedge = [(0.0, 0.0), *(on_edge((ray + share) * math.tau / 12) for share in (0, 0.25, 0.5))]
        canvas.fill(placed(wedge, *area.centre), faded(WHITE, 0.5))
    for line, ink in ((10, INK), (6, GOLD)):
        canvas.card(
            *area.centre, area.width, area.height, faded(ink, 0), radius=12, line=line, ink=ink, lip=0, shadow=0
        )


def _paint_bunting(canvas: Canvas, area: Rect) -> None:
    string = [(area.left + area.width * step / 3, area.top + sag) for step, sag in enumerate((17, 22, 22, 17))]
    for colour, ((left, high), (right, low)) in zip(_FLAGS, itertools.pairwise(string), strict=True):
        flag = [(left + 3, high), (right - 3, low), ((left + right) / 2, (high + low) / 2 + 16)]
        canvas.shape(flag, colour, 1, darker(colour, 0.4))
    canvas.stroke(spline(string), 1.4, faded(INK, 0.5), wobble=0)


class _Cubby(Widget):
    def __init__(self, parent: Layer, find: str, touch: Callable[[str, Pointer], object]) -> None:
        super().__init__(parent, cubbies()[find].grown(_GAP_PX), name=f"find-{find}")
        self._find, self._touch = find, touch

    def on_pointer(self, pointer: Pointer) -> None:
        self._touch(self._find, pointer)


class Shelves(Canvas):
    def __init__(self, parent: Layer, found: Collection[str], touch: Callable[[str, Pointer], object]) -> None:
        super().__init__(parent)
        self._found = found
        self._cubbies = {name: _Cubby(self, name, touch) for name in cubbies()}
        self._sparks = Canvas(self)
        self._stirred_s: dict[str, float] = {}
        self._time_s = 0.0

    def home_of(self, name: str) -> Point:
        """Where the middle of a find is when it stands in its cubby."""
        area, box = cubbies()[name], self.context.sprites[find_sprite(name)].area
        return area.centre[0] + 1, area.bottom - _FLOOR_PX - (box.bottom - 5) * FIND_LOOKS[name].scale

    def stir(self, name: str) -> None:
        self._stirred_s[name] = 0

    def present(self, out: Collection[str], newest: str | None, dt: float) -> None:
        """`out` are the finds that are being played with."""
        self._time_s += dt
        self._stirred_s = {name: age_s + dt for name, age_s in self._stirred_s.items() if age_s + dt < POKE_S}
        hovered = next((name for name, cubby in self._cubbies.items() if cubby.hovered), None)
        if self.cleared_for(hovered, *out, *self._stirred_s.values()):
            for name in self._cubbies:
                self._draw(name, out=name in out, size=1.08 if name == hovered else 1)
        self._sparks.clear()
        self._peep()
        if newest in self._cubbies:
            area = cubbies()[newest]
            for index, (x, y) in enumerate(((area.right - 12, area.top + 15), (area.left + 11, area.centre[1] + 14))):
                size = 1.3 - 0.3 * index + 0.3 * wave(self._time_s, 1.4, 2 * index) * self.context.motion
                self._sparks.sprite("ui/spark", x, y, scale=size * 1.45, tint=INK)
                self._sparks.sprite("ui/spark", x, y, scale=size, tint=GOLD)

    def _peep(self) -> None:
        """Those that are hiding take turns to open their eyes and look about. One that is poked always does."""
        time_s = self._time_s * self.context.motion
        for index, name in enumerate(self._cubbies):
            age_s = (time_s + 1.1 + index * 1.618 * _PEEP_S) % (_PEEP_S * _PEEPERS)
            opened = 1 if name in self._stirred_s else clamp(7 * min(age_s, _PEEP_S - age_s))
            if opened and name not in self._found:
                (x, y), glance = self.home_of(name), 2.2 * wave(time_s, 1.9, index)
                for eye in (x - 7, x + 7):
                    self._sparks.patch(eye, y, 13, 15 * opened, WHITE, radius=6.5 * opened)
                    self._sparks.patch(eye + glance, y + 1, 6, 7 * opened, INK, radius=3 * opened)

    def _draw(self, name: str, *, out: bool, size: float) -> None:
        sprite, (x, y) = find_sprite(name), self.home_of(name)
        nudge = toys.wobble(self._stirred_s.get(name, 0) / POKE_S)
        size *= FIND_LOOKS[name].scale * (1 if name in self._found else 0.92)
        wide, tall = (size * (1 + part * poke_strength(self.context.motion)) for part in (nudge.wide, nudge.tall))
        if name not in self._found:
            self.sprite(
                sprite, x, y, scale=wide, scale_y=tall, tint=darker(_HIDEAWAYS[FINDS[name]], 0.62), silhouette=True
            )
        elif out:
            self.sprite(sprite, x, y, scale=wide, scale_y=tall, tint=faded(SHADOW, 0.14), silhouette=True)
        else:
            self.sprite(sprite, x + 4, y + 3, scale=wide, scale_y=tall, tint=faded(SHADOW, 0.2), silhouette=True)
            self.sprite(sprite, x, y, scale=wide, scale_y=tall)
