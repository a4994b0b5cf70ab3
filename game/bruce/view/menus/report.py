"""The end of a shift: the plumbers beside their clipboard, Bruce reading it aloud, and four picture buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.bruce.play.audio.cues import report_barks
from game.bruce.play.profiles import Profiles
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view import actor
from game.bruce.view.looks import toys
from game.bruce.view.menus import clipboard
from game.bruce.view.menus.basement import paint_basement
from game.bruce.view.menus.clipboard import Clipboard
from game.bruce.view.menus.menu import BigButton, Menu, fitted
from game.bruce.view.menus.props import Prop, Props
from game.bruce.view.menus.send_off import SPOTLIGHT_X, SendOff
from game.bruce.view.palette import COLD, CREAM, GOLD, GREEN, ORANGE, RED
from game.bruce.view.pokes import Pokes
from game.bruce.view.soundtrack import BruceSoundtrack
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.widgets.button import Button, round_face

_BUTTONS_AT_S = 1.2
"""They stand where the toolbelt was, so they wait for a busy finger to stop."""
_WALL_PROPS = (
    Prop("bruce-kit/valve-open", 1046, 250, toys.swing, "creak", "bubble", 0.8),
    Prop("bruce-map-props/worm", 1040, 694, toys.wobble, "squeak", "heart"),
)
_SPARKS = Burst(("ui/spark",), (GOLD, CREAM), speed=(160, 340), life_s=(0.35, 0.6), gravity=200, drag=3, growth=-0.6)
_CONFETTI = Burst(
    ("ui/confetti",), (GOLD, RED, COLD, GREEN, ORANGE), (250, 720), (-2.6, -0.5), (1.6, 2.6), gravity=420, flutter=9
)


@dataclass(frozen=True)
class News:
    """What the shift has changed in the profile."""

    new_best: bool = False
    new_hat: str | None = None


class NewHatButton(Button):
    def __init__(self, parent: Layer, hat: str, on_press: Callable[[], object]) -> None:
        super().__init__(parent, "new-hat", 400, 176, round_face(104, "", "#dccbfa"), on_press, sound="pokes/pop")
        self._hat = hat
        self.change(beckons=True)

    def paint(self) -> None:
        self.paint_paper()
        fitted(self, f"bruce-hats/{self._hat}", Rect.around(0, -5, 82, 70))
        self.sprite("bruce-map-props/gift", 38, 36, scale=0.5, angle=0.2)


class ReportMenu(Menu):
    def __init__(
        self,
        parent: Layer,
        soundtrack: BruceSoundtrack,
        snapshot: Snapshot,
        profiles: Profiles,
        news: News,
        *,
        to_map: Callable[[], object],
        rewatch: Callable[[], object],
        again: Callable[[], object],
        onward: Callable[[], object],
    ) -> None:
        """`snapshot` is the shift's last, which holds its report."""
        super().__init__(parent, soundtrack)
        assert snapshot.report
        self.report = report = snapshot.report
        self._profiles, self.subtitle_area = profiles, Rect(10, 690, 450, 714)
        Baked(self, self._paint)
        wall_props = Props(self, _WALL_PROPS)
        self.send_off = SendOff(self, snapshot, report, profiles.current.hat, self._say_if_free)
        self.clipboard = Clipboard(self, snapshot, report, new_best=news.new_best)
        self._stars = Props(self.clipboard)
        self.pokes = Pokes(self, (self._stars.pokes, self.send_off.pokes, wall_props.pokes))
        self._particles = Particles(self)
        self._filled_in = False
        self._cues: list[tuple[float, Callable[[], object]]] = [
            *((clipboard.STARS_AT_S[star], partial(self._land_star, star)) for star in range(report.stars)),
            (clipboard.STAMP_AT_S, soundtrack.stamp),
        ]
        buttons = (
            BigButton(self, "map", 1150, 82, round_face(108, "ui/map", ORANGE), to_map),
            BigButton(self, "rewatch", 1150, 214, round_face(108, "ui/film", GOLD), rewatch),
            BigButton(self, "again", 1150, 360, round_face(136, "ui/replay-light", COLD), again),
            BigButton(self, "next", 1150, 556, round_face(188, "ui/play-light", GREEN), onward, action="confirm"),
        )
        buttons[-1].change(beckons=True)
        for index, button in enumerate(buttons):
            button.arrive(_BUTTONS_AT_S + 0.08 * index)
        if news.new_hat:
            self._gift = NewHatButton(self, news.new_hat, partial(self._wear, news.new_hat))
            self._gift.arrive(clipboard.BADGE_AT_S)
        building = snapshot.board.level.building
        soundtrack.say(*report_barks(report, building, new_best=news.new_best, new_hat=bool(news.new_hat)))

    def on_pointer(self, pointer: Pointer) -> None:
        """A tap hurries the next star or the stamp."""
        super().on_pointer(pointer)
        if pointer.phase is Phase.PRESS and self._cues:
            self.time_s = max(self.time_s, self._cues[0][0])

    def advance(self, dt: float) -> None:
        while self._cues and self._cues[0][0] <= self.time_s:
            self._cues.pop(0)[1]()
        if not self._filled_in:
            self.clipboard.fill_in(self.time_s)
            self._filled_in = self.time_s >= clipboard.FILLED_IN_S
            if self._filled_in:
                self._stars.props = self.clipboard.star_props()
        spoken = self.soundtrack.spoken
        self.send_off.present(spoken.speaker if spoken else None, dt)
        self._particles.advance(dt)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        paint_basement(canvas, area, SPOTLIGHT_X, wet=self.send_off.sogginess >= actor.DAMP)
        self.send_off.paint_window(canvas)
        self.clipboard.paint_blank(canvas)

    def _say_if_free(self, bark: str) -> None:
        """A poke does not cut the reading of the report short."""
        if not self.soundtrack.talking:
            self.soundtrack.say(bark)

    def _wear(self, hat: str) -> None:
        self._profiles.wear(hat)
        self.send_off.plumbers[0].put_on(hat)
        self._gift.visible = False
        self.say_now(f"hat-{hat}")

    def _land_star(self, star: int) -> None:
        self.soundtrack.land_star(star + 1)
        at = self.clipboard.to_page(*clipboard.STARS[star][:2])
        self._particles.throw(_SPARKS, *at, 14)
        if star == len(clipboard.STARS) - 1 and self.context.motion:
            self._particles.throw(_CONFETTI, SPOTLIGHT_X, 300, 70, spread=(60, 20))
