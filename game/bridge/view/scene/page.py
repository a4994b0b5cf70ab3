"""The level's page: paper, doodles, ground, pit and flag."""

import random
from collections.abc import Iterable

from game.bridge.sim.world import World
from game.bridge.view.scene.doodles import doodles_for
from game.bridge.view.scene.flag import Flag
from game.bridge.view.scene.pencil import pencil_line
from game.bridge.view.scene.terrain import FINDS, paint_slab, paint_tuft
from game.core.words import gettext
from game.stage.colours import INK, PENCIL, faded
from game.stage.easing import clamp
from game.stage.geometry import PAGE, Point, Rect, placed, spline
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.text.layout import SHOUT, Style

_GROUND_DEPTH_PX, _PALING_S = 24, 0.2
_SHEETS = 997  # a shader's floats cannot hold every level's number
_PIT_LABEL = Style(52, font=SHOUT, weight=1.0, jumble=4, spacing=2)
_NOTE = Style(38, PENCIL, weight=0.4, jumble=2)


def paint_paper(canvas: Canvas, area: Rect, sheet: int) -> None:
    canvas.fill(area.grown(2).corners, effect=Effect("graph_paper", {"u_sheet": float(sheet % _SHEETS)}))


class PitLabel(Canvas):
    """It pales while anything lies over it, so that a wreck does not tangle with its letters."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.text(gettext("PIT!"), 0, 0, _PIT_LABEL, angle=-0.07, fit=300)
        self._room, self._pale = Rect(0, 0, 0, 0), 0.0

    def hang(self, x: float, y: float) -> None:
        self.place(x, y)
        self._room = Rect.around(x, y, 170, 100)

    def give_way(self, things: Iterable[Point], dt: float) -> None:
        covered = any(self._room.holds(*thing) for thing in things)
        self._pale = clamp(self._pale + (dt if covered else -dt) / _PALING_S)
        self.fade(1 - 0.82 * self._pale)


class Page(Canvas):
    def __init__(self, parent: Layer, world: World, level: int) -> None:
        super().__init__(parent)
        self._world, self._level, self._bare = world, level, False
        self._backdrop = Baked(self, self._paint)
        self._pencilled = Canvas(self)
        self.flag = Flag(self)
        self.note, self.pit_label = Canvas(self), PitLabel(self)

    def turn_to(self, world: World, level: int, *, bare: bool) -> None:
        """A dare's page is `bare`, so that no doodle or buried thing is taken for one of its props."""
        if (world, level, bare) != (self._world, self._level, self._bare):
            self._world, self._level, self._bare = world, level, bare
            self._backdrop.rebake()
            self.layout(self.context.bounds)

    def layout(self, bounds: Rect) -> None:
        world, canvas = self._world, self._pencilled
        canvas.clear()
        for doodle in doodles_for(self._level, world, bounds, bare=self._bare):
            doodle.outline(canvas)
        for tuft in (70, 285, 372, 965, 1190, 1236):
            if not world.over_pit(tuft):
                paint_tuft(canvas, tuft, world.ground_y - 12)
        for wall, inwards in ((world.pit_left + 31, 1), (world.pit_right - 8, -1)):
            for line in range(4):
                x, y = wall + inwards * 22 * line, world.ground_y + 22 - 5 * line
                pencil_line(canvas, [(x, y), (x + inwards * (66 - 12 * line), y + 88 - 16 * line)])
        self.pit_label.visible = not self._bare
        self.pit_label.hang((world.pit_left + world.pit_right) / 2 + 8, world.ground_y + 60)
        self.flag.place(world.flag_x, world.ground_y)
        self.note.clear()
        self.note.place(world.pit_right, world.ground_y - 170)
        self.note.text(gettext("single path!"), -2, -12, _NOTE, angle=-0.1, fit=260)
        pencil_line(self.note, spline([(88, 2), (30, 12), (-40, 22), (-80, 42), (-98, 82)], steps=5), 2.7, 0.95)
        pencil_line(self.note, [(-107, 66), (-99, 84), (-83, 72)], 2.7, 0.95)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        world, luck = self._world, random.Random(self._level)
        paint_paper(canvas, area, self._level)
        for doodle in doodles_for(self._level, world, area, bare=self._bare):
            doodle.shade(canvas)
        bottom = area.bottom + 10
        _paint_pit(canvas, Rect(world.pit_left, world.ground_y, world.pit_right, bottom))
        spots: list[Point] = [(120, 640), (330, 622), (1160, 640)]
        for y in range(int(PAGE.bottom) + 110, int(bottom), 190):
            spots += [(luck.uniform(60, world.pit_left - 60), y), (luck.uniform(world.pit_right + 60, 1220), y + 70)]
        names = FINDS if self._level == 3 else luck.sample(FINDS, len(FINDS))
        finds = {} if self._bare else {spot: names[index % len(names)] for index, spot in enumerate(spots)}
        for left, right in ((area.left - 40, world.pit_left), (world.pit_right, area.right + 40)):
            paint_slab(canvas, Rect(left, world.ground_y, right, bottom), _GROUND_DEPTH_PX, luck, finds)


def _paint_pit(canvas: Canvas, pit: Rect) -> None:
    canvas.fill(pit.corners, faded(INK, 0), to=faded(INK, 0.42 if pit.height < 300 else 0.75))
    width, floor = pit.width, [(pit.right, pit.bottom), (pit.left, pit.bottom)]
    upper = [(0, -8), (0.11 * width, 40), (0.21 * width, 120), (0.5 * width, 184), (0.8 * width, 130), (width, 2)]
    lower = [(0, 70), (0.2 * width, 170), (0.5 * width, 198), (0.85 * width, 170), (width, 100)]
    canvas.hatch([*placed(upper, pit.left, pit.top), *floor], faded(PENCIL, 0.6), 9, 0.93, 1.5)
    canvas.hatch([*placed(lower, pit.left, pit.top), *floor], faded(PENCIL, 0.5), 7.5, -0.9, 1.3)
