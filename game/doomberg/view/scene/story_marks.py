"""The story on the stage: a letter by each link, a dotted line through them, and ghosts of where things began."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.doomberg.play.story import letter_of, threads
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import Scored
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.room import find_room
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.dooms import DOOMS
from game.doomberg.view.scene.theatre import TAGS, WORLD_Y
from game.stage.colours import INK, WHITE, YELLOW, faded
from game.stage.easing import overshoot
from game.stage.geometry import Point, Rect, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style

_RADIUS, _MOVED_PX, _OVER_VICTIM_PX, _LANDING_S = 15, 30, 110, 0.22
_LETTER_S, _TELLING_S = 0.14, 1.6
"""A letter lands every so often, or sooner if they would take longer than that."""
_LIGHT = "#fff3c4"
_TAGS = TAGS._replace(bottom=TAGS.bottom - WORLD_Y)


def draw_letter(canvas: Canvas, letter: str, x: float, y: float, radius: float) -> None:
    canvas.disc(x, y, radius, YELLOW, line=radius * 0.16)
    canvas.text(letter, x, y, Style(radius * 1.4, font=SHOUT, weight=radius * 0.05), fit=radius * 1.5)


def letter_interval_s(links: int) -> float:
    return min(_LETTER_S, _TELLING_S / max(links, 1))


def telling_s(links: int) -> float:
    """Until the last letter has landed."""
    return links * letter_interval_s(links) + _LANDING_S


def _flies(kind: Kind) -> bool:
    """A row of dominoes and a blast reach a victim from where they stand."""
    return PARTS[kind].moves and kind not in (Kind.DOMINO, Kind.EXPLOSIVE)


def _leg(start: Point, end: Point) -> list[Point]:
    """A gentle hop."""
    rise = min(40.0, 0.2 * abs(end[0] - start[0]))
    return spline([start, ((start[0] + end[0]) / 2, max(52, (start[1] + end[1]) / 2 - rise)), end])


class StoryMarks(Canvas):
    """The light, the ghosts and the line go on `behind`, under the parts."""

    def __init__(self, parent: Layer, behind: Layer) -> None:
        super().__init__(parent)
        self._light, self._ghosts, self._line = Canvas(behind), Canvas(behind), Canvas(behind)
        self.letters: list[Rect] = []
        self._legs: list[tuple[int, int]] = []
        self._age_s = 0.0
        self._landed = 0

    def tell(
        self,
        run: Scored,
        design: Contraption,
        poses: Sequence[Pose],
        taken: list[Rect],
        sacred: list[Rect],
        spots: Sequence[Point],
    ) -> None:
        """`spots` are where the victims stood, in the order of their dooms. What flew to one has its letter there."""
        self.empty()
        for thread, (x, y) in zip(threads(run), spots, strict=True):
            story = thread.fate.story
            if DOOMS[thread.fate.doom].stays:
                self._shine_on(x, y)
            for place, link in enumerate(story[thread.told :], thread.told):
                ends = 0 < place == thread.culprit_link == len(story) - 1 and _flies(link.kind)
                at = (x, y - _OVER_VICTIM_PX) if ends else (link.x, link.y - 2 * _RADIUS)
                room = find_room(
                    (2.4 * _RADIUS,) * 2, at, taken, never_over=[_TAGS, *sacred, *self.letters], reach_px=110
                )
                self.letters.append(room)
            self._legs += pairwise(thread.numbers[max(0, thread.told - 1) :])
        parts = design.parts
        moved = [
            index
            for index in dict.fromkeys(link.part for fate in run.fates for link in fate.story)
            if not PARTS[parts[index].type].connects and parts[index].type is not Kind.DOMINO
            if (start := part_drawing.resting_pose(parts[index]))
            and math.dist(start[:2], poses[index][:2]) + 40 * abs(start[2] - poses[index][2]) > _MOVED_PX
        ]
        part_drawing.draw_faintly(self._ghosts, design, moved, 0.38)

    def _shine_on(self, x: float, y: float) -> None:
        for reach in (1.0, 0.93, 0.86):
            cone = [(x - 34 * reach, 0), (x + 34 * reach, 0), (x + 140 * reach, y), (x - 140 * reach, y)]
            self._light.fill(cone, faded(_LIGHT, 0.11))

    def empty(self) -> None:
        self.letters, self._legs, self._age_s, self._landed = [], [], 0.0, 0
        for canvas in (self, self._light, self._ghosts, self._line):
            canvas.clear()

    def animate(self, dt: float) -> None:
        if not self.letters:
            return
        self._age_s = min(self._age_s + dt, _TELLING_S + _LANDING_S)
        if not self.cleared_for(self._age_s, len(self.letters)):
            return
        self._light.fade(min(1.0, self._age_s / _LANDING_S))
        interval_s = letter_interval_s(len(self.letters))
        shown = [area.centre for area in self.letters[: int(self._age_s / interval_s) + 1]]
        if len(shown) > self._landed:
            self._landed = len(shown)
            self.context.mixer.play("doomberg/link", volume=0.6, pitch=2 ** (min(len(shown), 16) / 12))
        self._line.clear()
        for width, colour in ((8.0, INK), (5.2, YELLOW)):
            for start, end in self._legs:
                if end < len(shown):
                    self._line.stroke(_leg(shown[start], shown[end]), width, colour, dash=(0.1, 13), wobble=0)
        for number, at in enumerate(shown):
            radius = round(_RADIUS * overshoot((self._age_s - number * interval_s) / _LANDING_S))
            if radius > 8:  # any smaller, and its letter could not be read
                self.card(
                    *at, 2 * radius + 6, 2 * radius + 6, WHITE, radius=radius + 3, line=0, lip=0, shadow=3, wobble=0
                )
                draw_letter(self, letter_of(number), *at, radius)
