"""Bruce in his shoebox: ankle deep, delighted, with a leak behind him."""

import random
from collections.abc import Sequence

from game.bruce.sim.commands import Tool
from game.bruce.view import actor
from game.bruce.view.actor import Actor
from game.core.storage import Storage
from game.stage.assets.models.rig import Puppet
from game.stage.colours import INK, SHADOW, WHITE, darker, faded, lighter
from game.stage.easing import approach, wave
from game.stage.geometry import Point, Rect, arc, placed
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Collection, Diorama

_COPPER, _BRASS, _WATER, _DEEP = "#e08d55", "#efbe55", "#3db8ee", "#17508f"
_PIPES = (
    [(-10, 52), *arc(66, 72, 20, start=-1.57, end=0), *arc(66, 132, 20, start=0, end=1.57), (40, 152), (40, 300)],
    [(206, -10), *arc(224, 20, 18, start=3.14, end=1.57), (350, 38)],
    [(308, 38), (308, 300)],
)
_COLLARS = ((46, 52, 0), (40, 196, 1), (246, 38, 0), (308, 76, 1), (308, 178, 1))
_LEAK = (298, 180)
_WATER_Y = 256
_AFLOAT_PX = 54


class BasementDiorama(Diorama):
    sheets, models_shown = ("bruce-kit",), ("bruce/plumber-cameo",)

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        Baked(self, self._paint, self.OPENING)
        self._moving = Canvas(self)
        self._bruce = Actor("bruce/plumber-cameo", Puppet("idle"), tool=Tool.WRENCH)
        self._time_s = self._gush = 0.0
        self._afloat = "bruce-kit/duck"

    def prepare_game(self) -> None:
        self.context.sprites.prefetch("bruce-map")
        self.context.models.prefetch("bruce/plumber")

    def show_progress(self, storage: Storage) -> Sequence[Collection]:
        """Of the profile last chosen: its hat, and its latest find afloat."""
        from game.bruce.play.campaign import campaign
        from game.bruce.play.keepsakes import FINDS
        from game.bruce.play.profiles import Profiles
        from game.bruce.sim.scoring.grading import BEST_STARS
        from game.bruce.view.looks.finds import find_sprite
        from game.bruce.view.looks.modes import MODE_LOOKS

        profile, shifts = Profiles(storage).current, campaign().names
        finds = [find for find in profile.finds if find in FINDS]
        self._bruce.hat = profile.hat if profile.hat in profile.hats else None
        self._afloat = find_sprite(finds[-1]) if finds else self._afloat
        stars = sum(best.stars for name, best in profile.bests.items() if name in shifts)
        return (
            Collection(MODE_LOOKS[profile.mode].star, stars, BEST_STARS * len(shifts)),
            Collection("bruce-kit/duck", len(finds), len(FINDS)),
        )

    def animate(self, dt: float) -> None:
        dt *= self.context.motion
        self._time_s += dt
        self._gush = approach(self._gush, self.excited, 6, dt)
        canvas, bruce = self._moving, self._bruce
        bruce.puppet.play("wave" if self.excited or self._time_s % 9 > 7 else "idle")
        bruce.expression = actor.OVERJOYED if self.excited else actor.CONTENT
        bruce.advance(dt)
        canvas.clear()
        bruce.draw(canvas, 168, 276, 0.95)
        surface = [(x, self._surface_y(x)) for x in range(-10, 360, 10)]
        canvas.fill([*surface, (350, 300), (-10, 300)], faded(_WATER, 0.72), to=_WATER)
        canvas.stroke(surface, 3, "#e4f8ff", wobble=0)
        jet = [self._along_jet(step / 10) for step in range(11)]
        canvas.stroke(jet, 9 + 3 * self._gush, _DEEP, wobble=0)
        canvas.stroke(jet, 5.5 + 3 * self._gush, "#9fe0fb", wobble=0)
        canvas.stroke(jet, 2.4, WHITE, wobble=0, dash=(10, 16), dash_shift=-110 * self._time_s)
        for index, side in enumerate((-22, 14, -10, 24)):
            age = (1.6 * self._time_s + index / 4) % 1
            hop = (70 + 50 * self._gush) * age * (1 - age)
            canvas.sprite("bruce-kit/drop", jet[-1][0] + side * age, _WATER_Y - hop, scale=0.6 - 0.3 * age)
        x = 74 + 12 * wave(self._time_s, 7)
        slope = (self._surface_y(x + 8) - self._surface_y(x - 8)) / 16
        box = self.context.sprites[self._afloat].area
        canvas.sprite(
            self._afloat, x, self._surface_y(x) - 8, angle=slope, scale=_AFLOAT_PX / max(box.width, box.height)
        )

    def _surface_y(self, x: float) -> float:
        return _WATER_Y + (3.5 + 2 * self._gush) * wave(self._time_s, 2.2, x / 17)

    def _along_jet(self, share: float) -> Point:
        x, y = _LEAK
        reach = 44 + 10 * self._gush + 2 * wave(self._time_s, 0.4)
        return x - reach * share, y - 60 * share + (_WATER_Y - y + 60) * share**2

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area.grown(2).corners, "#3f5a70")
        dice = random.Random(3)
        for row in range(12):
            for column in range(8):
                brick = dice.choice(("#4d6c84", "#52738a", "#48667e"))
                canvas.patch(column * 50 + row % 2 * 25, row * 24 + 6, 46, 20, brick, radius=4)
        canvas.disc(176, 150, 104, faded("#ffe9a8", 0.3), blur=90)
        self.walls(canvas, "#31485e", "#566a7c")
        for pipe in _PIPES:
            canvas.stroke(placed(pipe, 10, 8), 20, faded(SHADOW, 0.28), blur=5)
        for width, colour, shift in (
            (22, INK, 0),
            (17, darker(_COPPER), 0),
            (12, _COPPER, -2),
            (3, lighter(_COPPER, 0.6), -4),
        ):
            for pipe in _PIPES:
                canvas.stroke(placed(pipe, shift, shift), width, colour, wobble=0.3)
        for x, y, upright in _COLLARS:
            canvas.card(x, y, 11, 28, _BRASS, radius=3, line=2.4, angle=1.57 * upright, lip=3, shadow=0)
        canvas.sprite("bruce-kit/valve-open", 86, 98, angle=1.57, scale=0.72)


DIORAMA = BasementDiorama
