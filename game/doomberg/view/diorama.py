"""The hub's picture: a ball rolls, dominoes lean on a bomb, and the NPC sips on. It never quite goes off."""

import math

from game.doomberg.sim.design import Kind, Part
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Toy
from game.doomberg.view.scene import part_drawing, theatre
from game.doomberg.view.scene.npc_drawing import draw_at_tea
from game.doomberg.view.scene.sky import hang_cloud
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, overshoot, smooth, wave
from game.stage.geometry import Point, Rect, spline
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Diorama

LOOP_S = 5.0
ROLLS_AT_S, ROLL_S, FALL_S, BOUNCE_S = 1.2, 1.3, 0.42, 0.6
_TOY_SCALE = 1.15
_RAMP = (106, 113, math.radians(22))
_FLOOR_Y = 282
_BALL, _DOMINO, _BOMB = (Part(kind, 0, 0) for kind in (Kind.BALL, Kind.DOMINO, Kind.EXPLOSIVE))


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
        self._cloud = hang_cloud(self, 70, 0.65)
        self._toys, self._npc = Canvas(self), Canvas(self)
        self._npc.place(258, _FLOOR_Y + 2, scale=1.55)
        Baked(self, self._paint_curtains, self.OPENING, opaque=False)
        self._time_s = 0.0

    def animate(self, dt: float) -> None:
        self._time_s += dt * (1.6 if self.excited else 1) * self.context.motion
        time_s, canvas = self._time_s, self._toys
        looped_s = time_s % LOOP_S
        rolling_s = max(0.0, looped_s - ROLLS_AT_S)
        struck_s = max(0.0, rolling_s - ROLL_S - FALL_S)
        self._cloud.place(262, 0, 0.03 * wave(time_s, 5))
        self._npc.clear()
        draw_at_tea(self._npc, time_s, self.context.motion, startled=self.excited)

        ball = _ball_at(rolling_s)
        rocked = -0.3 + 0.5 * wave(struck_s, 0.45) * 0.1**struck_s
        bomb = Toy(_BOMB, (178, _FLOOR_Y - 25, rocked), 1.4, time_s=time_s)
        canvas.clear()
        for step in range(9):
            dot = _ball_at(ROLL_S * math.sqrt(0.3 + step * 0.15) if step < 5 else ROLL_S + FALL_S * (step - 4) / 4.6)
            canvas.disc(*dot, 3.6, faded(WHITE, 0.8))
            canvas.disc(*dot, 2.4, "#3f82ca")
        canvas.shadow(LOOKS[Kind.RAMP].model, *_RAMP[:2], angle=_RAMP[2])
        canvas.model(LOOKS[Kind.RAMP].model, *_RAMP[:2], angle=_RAMP[2], scale_y=1.2)
        for x, most in ((46, 0.6), (84, 0.32), (122, 0.0)):
            lean = most * (0.85 + 0.15 * smooth(0.5 + wave(time_s, 2.5)))
            pose = (x + 34 * math.sin(lean), _FLOOR_Y - 34 * math.cos(lean) - 6 * math.sin(lean), lean)
            part_drawing.draw_toy(canvas, Toy(_DOMINO, pose, _TOY_SCALE))
        part_drawing.draw_toy(canvas, bomb)
        part_drawing.draw_trim(canvas, bomb)
        if ball[0] > -25:
            part_drawing.draw_toy(canvas, Toy(_BALL, (*ball, ball[0] / 23), _TOY_SCALE * overshoot(looped_s / 0.35)))

    def _paint_set(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area.corners, theatre.SKY_TOP, to=theatre.SKY_LOW)
        theatre.paint_flat(
            canvas, spline([(0, 210), (90, 190), (200, 225), (340, 190)]), area.bottom, theatre.NEAR_HILL
        )
        self.walls(canvas, "#78b2d4", theatre.BOARDS)
        for x in range(10, 340, 44):
            canvas.stroke([(x, area.bottom), (x + self.DEPTH_PX, area.bottom - 27)], 1.2, theatre.SEAM)

    def _paint_curtains(self, canvas: Canvas, area: Rect) -> None:
        for x, side in ((area.left, 1), (area.right, -1)):
            theatre.paint_curtain(canvas, x, side, 19, area.bottom, 20)
        theatre.paint_valance(canvas, Rect(area.left, -10, area.right, 14), 48, beads=False)


DIORAMA = DoombergDiorama
