"""The ruler on the left curtain, which scrubs a ghost of the last run while the player edits."""

from game.core.clock import TICK_S
from game.core.words import gettext
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.machine import Snapshot
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.scene import part_drawing
from game.stage.colours import CARD, INK, PURPLE, RED, YELLOW
from game.stage.easing import clamp, lerp
from game.stage.geometry import Rect
from game.stage.input.events import Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.widget import Widget

_X, _TOP, _BOTTOM = 20, 160, 560
_MOVED = 1.5
_GHOST_OPACITY = 0.5


class Ruler(Widget):
    def __init__(self, parent: Layer, ghosts: Canvas) -> None:
        super().__init__(parent, Rect(0, _TOP - 20, 2 * _X, _BOTTOM + 20), name="ruler")
        self._ghosts, self._knob = ghosts, Canvas(self)
        self._design = Contraption()
        self._snapshots: list[Snapshot] = []
        self._place = 0
        self.ghosted: list[int] = []
        """The parts of which it shows a ghost."""
        self.visible = False

    @property
    def seconds(self) -> float:
        return self._snapshots[self._place].tick * TICK_S if self._snapshots else 0.0

    def measure(self, design: Contraption, snapshots: list[Snapshot]) -> None:
        """It keeps its time from one run to the next, for comparing them."""
        seconds, self._design, self._snapshots = self.seconds, design, snapshots
        self._show(sum(snapshot.tick * TICK_S < seconds for snapshot in snapshots))
        self._paint()

    def present(self, *, editing: bool) -> None:
        self.visible = editing and len(self._snapshots) > 1

    def step(self, steps: int) -> bool:
        if self.visible:
            self._show(self._place + steps)
        return self.visible

    def on_pointer(self, pointer: Pointer) -> None:
        if not pointer.cancelled:
            self._show(round((pointer.y - _TOP) / (_BOTTOM - _TOP) * (len(self._snapshots) - 1)))

    def _y_of(self, tick: float) -> float:
        return lerp(_TOP, _BOTTOM, tick / max(self._snapshots[-1].tick, 1))

    def _paint(self) -> None:
        self.clear()
        if not self._snapshots:
            return
        self.card(_X, (_TOP + _BOTTOM) / 2, 26, _BOTTOM - _TOP + 34, "#f3d48e", radius=4, line=2.4, lip=0, shadow=4)
        seconds = self._snapshots[-1].tick * TICK_S
        a_second = 10 if seconds <= 5 else 2 if seconds <= 25 else 1
        for mark in range(int(seconds * a_second) + 1):
            length = 7 if mark % a_second else 13
            self.patch(_X - 12 + length / 2, self._y_of(mark / a_second / TICK_S), length, 1.5, INK)
        for before, now in zip(self._snapshots, self._snapshots[1:], strict=False):
            if len(now.dooms) > len(before.dooms) or now.links > before.links:
                self.disc(_X + 6, self._y_of(now.tick), 3.6, RED if now.dooms else YELLOW, line=1.3)

    def _show(self, place: int) -> None:
        place = round(clamp(place, 0, max(len(self._snapshots) - 1, 0)))
        if place != self._place and self._snapshots:
            self.context.mixer.play("doomberg/tally", volume=0.25, pitch=1 + place / len(self._snapshots))
        self._place, self.ghosted = place, []
        self._ghosts.clear()
        self._knob.clear()
        if not self._snapshots:
            return
        now = self._snapshots[place]
        y = self._y_of(now.tick)
        self._knob.card(_X, y, 34, 17, PURPLE, radius=6, line=2.4, lip=3, shadow=3)
        if place:
            self._knob.card(_X + 52, y, 62, 25, CARD, radius=8, line=2, lip=0, shadow=3)
            self._knob.text(gettext("{seconds:.1f} s").format(seconds=self.seconds), _X + 52, y - 1, Style(19), fit=54)
            self._draw_ghosts(now)

    def _draw_ghosts(self, now: Snapshot) -> None:
        parts = self._design.parts
        moved = (abs(now.poses - self._snapshots[0].poses) * (1, 1, 30)).max(axis=1) > _MOVED
        self.ghosted = [
            at for at, part in enumerate(parts) if moved[at] and not PARTS[part.type].connects and at not in now.spent
        ]
        part_drawing.draw_faintly(self._ghosts, self._design, self.ghosted, _GHOST_OPACITY, now.poses.tolist())
        for index, bodies in now.extras.items():
            if shot := LOOKS[parts[index].type].shot:
                self._ghosts.model(shot, *bodies[0][:2], opacity=_GHOST_OPACITY)
