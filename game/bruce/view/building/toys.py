"""The toys in view. They sway, answer a poke, and lift off and bob when the flood reaches them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from game.bruce.view.building.site import Site
from game.bruce.view.building.toy_placement import CORD_PX, PlacedToy
from game.bruce.view.looks.toys import Mount
from game.bruce.view.plan import TILE, Plan
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.colours import INK, WHITE, faded, mix
from game.stage.easing import approach, clamp, lerp, smooth, wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DRAUGHT = 0.12
"""The share of a floating thing that is under water."""
_DRIFTS_AFTER_PX = 70
"""Once it has risen this far it has left its place, and keeps its distance from the others."""
_MOST_AFLOAT, _LANES_KEPT = 6, 16
_IN_THE_DARK = "#7478b4"


class Toys(Canvas):
    """Those at rest are drawn on this canvas, and the others over them."""

    def __init__(self, parent: Layer, site: Site) -> None:
        super().__init__(parent)
        self._site = site
        self._moving = self._swaying = Canvas(self)
        self.places: dict[PlacedToy, Point] = {placed: (placed.x, placed.y) for placed in site.toys}
        self._wiggles = {placed: Wiggle(placed.toy.move) for placed in site.toys}
        self._afloat = sorted(
            [placed for placed in site.toys if placed.toy.floats][:_MOST_AFLOAT], key=lambda placed: placed.x
        )
        self._lanes: dict[PlacedToy, float] = {}
        self._clear_water = lru_cache(_LANES_KEPT)(partial(_lanes_at, site.plan, self._afloat))

    def sway_on(self, canvas: Canvas) -> None:
        """Those that hang in the open, and so never rest, go there. So does one that has been poked."""
        self._swaying = canvas

    def pokes(self) -> Iterator[Poke]:
        for placed, (x, y) in self.places.items():
            left, top, right, bottom = placed.body
            area = Rect(x + left, y + top, x + right, y + bottom)
            yield Poke(placed.toy.name, area, placed.toy.sound, placed.toy.throws, self._wiggles[placed].start)

    def present(self, water_y: float, gushes_x: tuple[float, ...], gloom: float, time_s: float, dt: float) -> None:
        resting, plan = [], self._site.plan
        row = round(plan.to_board(0, water_y)[1] / TILE)
        clear_water = self._clear_water(row, gushes_x)
        self._lanes = {placed: approach(self._lanes.get(placed, x), x, 0.7, dt) for placed, x in clear_water.items()}
        self._moving.clear()
        self._swaying.clear()
        for placed, wiggle in self._wiggles.items():
            wiggle.advance(dt, self.context.motion)
            risen = self._risen(placed, water_y)
            sways = self.context.decorations and placed.toy.mount is Mount.HANGS and placed.in_the_open
            if sways and placed.y + placed.body.bottom < water_y:
                self._move(self._swaying, placed, 0, self._tint(placed, gloom), time_s)
            elif risen:
                self._move(self._moving, placed, risen, WHITE, time_s)
            elif wiggle.moving:
                self._move(self._swaying, placed, 0, self._tint(placed, gloom), time_s)
            else:
                self.places[placed] = placed.x, placed.y
                resting.append(placed)
        if self.cleared_for(resting, gloom):
            for placed in (placed for placed in self.places if placed.toy.mount is Mount.HANGS):
                self.patch(placed.x, placed.y - CORD_PX / 2, 2, CORD_PX + 2, faded(INK, 0.7))
            for placed in resting:
                self.sprite(
                    self._sprite(placed), placed.x, placed.y, scale=placed.scale, tint=self._tint(placed, gloom)
                )

    def _tint(self, placed: PlacedToy, gloom: float) -> str:
        """It darkens with the room, unless it is under the lamp."""
        below = placed.y - self._site.plan.room.top
        return mix(WHITE, _IN_THE_DARK, gloom * clamp(abs(placed.x - self._site.lamp_x) / (0.5 * below + 1) - 0.4))

    def _risen(self, placed: PlacedToy, water_y: float) -> float:
        if placed not in self._lanes:
            return 0
        tall = placed.body.height
        return max(0, placed.y - max(water_y + _DRAUGHT * tall, placed.ceiling + tall))

    def _move(self, canvas: Canvas, placed: PlacedToy, risen: float, tint: str, time_s: float) -> None:
        toy, motion, phase = placed.toy, self.context.motion, placed.x * 0.37
        x, y, angle = placed.x, placed.y - risen, 0.0
        if risen:
            loose, lane = clamp(risen / 14), self._lanes[placed] + 12 * wave(time_s, 23, phase) * motion
            x = lerp(x, lane, smooth(risen / _DRIFTS_AFTER_PX))
            y += 4 * loose * wave(time_s, 3.7, phase) * motion
            angle = loose * (0.13 * wave(phase, 7) + 0.09 * wave(time_s, 3.1, phase + 1) * motion)
        elif toy.mount is Mount.HANGS:
            angle = 0.06 * wave(time_s, 3.3, phase) * motion
        self.places[placed] = x, y
        wiggle = self._wiggles[placed]
        sprite = self._sprite(placed, roused=wiggle.moving or risen > _DRIFTS_AFTER_PX / 2)
        wiggle.nudge.draw(canvas, sprite, x, y, angle=angle, scale=placed.scale, tint=tint)

    def _sprite(self, placed: PlacedToy, *, roused: bool = False) -> str:
        name = f"{self._site.look.sheet}/{placed.toy.name}"
        return f"{name}-poked" if roused and f"{name}-poked" in self.context.sprites else name


def _lanes_at(plan: Plan, afloat: Sequence[PlacedToy], row: int, gushes_x: Sequence[float]) -> dict[PlacedToy, float]:
    """An x for each in open water, while the surface lies along the top of a row. The widest choose first."""
    pipes = {plan.page_of(at)[0] for at in plan.board.tiles if at[1] in (row - 1, row)}
    taken = [(x, plan.tile_px / 4, 1) for x in pipes] + [(x, 0.7 * plan.tile_px, 2) for x in gushes_x]
    lanes: dict[PlacedToy, float] = {}
    for placed in sorted(afloat, key=lambda placed: -placed.body.width):
        half = placed.body.width / 2
        lanes[placed] = x = min(
            range(round(plan.room.left + half) + 20, round(plan.room.right - half) - 20, 8),
            key=lambda x: (
                sum(weight * max(0, half + reach - abs(x - at)) for at, reach, weight in taken) + abs(x - placed.x) / 14
            ),
        )
        taken.append((x, half + 14, 3))
    return lanes
