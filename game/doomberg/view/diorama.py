"""The hub's picture: a ball rolls, dominoes lean on a bomb, and the NPC sips on. It never quite goes off.

It names its models itself, since the table of looks would make the hub wait for pymunk to load.
"""

import math
from collections.abc import Sequence

from game.core.storage import Storage
from game.doomberg.view.scene import theatre
from game.doomberg.view.sets.pastimes import TEA, draw_at_pastime
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, overshoot, smooth, wave
from game.stage.geometry import Point, Rect, placed, spline
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Collection, Diorama

LOOP_S = 5.0
ROLLS_AT_S, ROLL_S, FALL_S, BOUNCE_S = 1.2, 1.3, 0.42, 0.6
_TOY_SCALE = 1.15
_RAMP = (106, 113, math.radians(22))
_FLOOR_Y = 282


def _draw_toy(canvas: Canvas, name: str, x: float, y: float, angle: float, scale: float = _TOY_SCALE) -> None:
    canvas.model(f"doomberg/{name}", x, y, angle=angle, scale=scale)


def _ball_at(time_s: float) -> Point:
    """Down the ramp, off the bomb's shoulder, and away to the left."""
    rolled = clamp(time_s / ROLL_S) ** 2
    x, y = 72 + 108 * rolled, 68 + 44 * rolled
    fallen = clamp((time_s - ROLL_S) / FALL_S)
    x, y = x + 4 * fallen, y + 98 * fallen * (0.3 + 0.7 * fallen)
    bounced = max(0.0, time_s - ROLL_S - FALL_S) / BOUNCE_S
    return x - 125 * bounced, y - 170 * bounced * (1 - bounced) * (bounced < 1) - 150 * max(0, bounced - 1) * (
        2 - bounced
    )


class DoombergDiorama(Diorama):
    sheets = ("doomberg",)

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        Baked(self, self._paint_set, self.OPENING)
        self._cloud = Canvas(self)
        for x in (-14, 16):
            self._cloud.stroke([(x, 0), (x, 70)], 1.2, "#5f9cc4b0", wobble=0)
        self._cloud.sprite("doomberg/cloud", 0, 70, scale=0.65)
        self._toys, self._npc = Canvas(self), Canvas(self)
        self._npc.place(258, _FLOOR_Y + 2, scale=1.55)
        Baked(self, self._paint_curtains, self.OPENING, opaque=False)
        self._time_s = 0.0

    def show_progress(self, storage: Storage) -> Sequence[Collection]:
        from game.doomberg.play.progress import BADGES, Progress
        from game.doomberg.play.puzzles.progress import PuzzleProgress
        from game.doomberg.play.puzzles.puzzle import MOST_STARS

        stars, badges = PuzzleProgress(storage).stars(), Progress(storage).record().badges
        return (
            Collection("ui/star", sum(stars.values()), MOST_STARS * len(stars)),
            Collection("doomberg/trophy", sum(badge.id in badges for badge in BADGES), len(BADGES)),
        )

    def animate(self, dt: float) -> None:
        self._time_s += dt * (1.6 if self.excited else 1) * self.context.motion
        time_s, canvas = self._time_s, self._toys
        looped_s = time_s % LOOP_S
        rolling_s = max(0.0, looped_s - ROLLS_AT_S)
        struck_s = max(0.0, rolling_s - ROLL_S - FALL_S)
        self._cloud.place(262, 0, 0.03 * wave(time_s, 5))
        self._npc.clear()
        draw_at_pastime(self._npc, TEA, time_s, self.context.motion, startled=self.excited)

        ball = _ball_at(rolling_s)
        rocked = -0.3 + 0.5 * wave(struck_s, 0.45) * 0.1**struck_s
        bomb = (178, _FLOOR_Y - 25, rocked, 1.4)
        canvas.clear()
        for step in range(9):
            dot = _ball_at(ROLL_S * math.sqrt(0.3 + step * 0.15) if step < 5 else ROLL_S + FALL_S * (step - 4) / 4.6)
            canvas.disc(*dot, 3.6, faded(WHITE, 0.8))
            canvas.disc(*dot, 2.4, "#3f82ca")
        canvas.shadow("doomberg/ramp", *_RAMP[:2], angle=_RAMP[2])
        canvas.model("doomberg/ramp", *_RAMP[:2], angle=_RAMP[2], scale_y=1.2)
        for x, most in ((46, 0.6), (84, 0.32), (122, 0.0)):
            lean = most * (0.85 + 0.15 * smooth(0.5 + wave(time_s, 2.5)))
            pose = (x + 34 * math.sin(lean), _FLOOR_Y - 34 * math.cos(lean) - 6 * math.sin(lean), lean)
            _draw_toy(canvas, "domino", *pose)
        _draw_toy(canvas, "explosive", *bomb)
        flicker = 1.4 + 0.2 * math.sin(time_s * 11)
        canvas.sprite("doomberg/spark", *placed([(21, -27)], *bomb)[0], angle=time_s * 3, scale=flicker)
        if ball[0] > -25:
            _draw_toy(canvas, "ball", *ball, ball[0] / 23, _TOY_SCALE * overshoot(looped_s / 0.35))

    def _paint_set(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area.corners, "#7cc6ee", to="#cdedf6")
        theatre.paint_flat(canvas, spline([(0, 210), (90, 190), (200, 225), (340, 190)]), area.bottom, "#b7e3c6")
        self.walls(canvas, "#78b2d4", "#f0c888")
        for x in range(10, 340, 44):
            canvas.stroke([(x, area.bottom), (x + self.DEPTH_PX, area.bottom - 27)], 1.2, "#a8743fb0")

    def _paint_curtains(self, canvas: Canvas, area: Rect) -> None:
        for x, side in ((area.left, 1), (area.right, -1)):
            theatre.paint_curtain(canvas, x, side, 19, area.bottom, 20)
        theatre.paint_valance(canvas, Rect(area.left, -10, area.right, 14), 48, beads=False)


DIORAMA = DoombergDiorama
