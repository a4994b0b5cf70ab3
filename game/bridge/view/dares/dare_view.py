"""All that a dare adds to the screen, and what it has to say of a ride."""

from dataclasses import replace

from game.bridge.play.dare_records import PENS, SCARVES, DareRecords
from game.bridge.sim.commands import Lift
from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.dare import Dare, Verdict
from game.bridge.sim.ink import smoothed
from game.bridge.sim.sketch import Sketch
from game.bridge.view.dares.figures import figure
from game.bridge.view.dares.meter import Meter
from game.bridge.view.dares.props import Props
from game.bridge.view.dares.sticker_banner import BannerActions, StickerBanner
from game.bridge.view.hud.fit import HudFit
from game.bridge.view.scene.scene import Scene
from game.core.words import gettext
from game.stage.render.layer import Layer

_MEASURED_EVERY_S = 0.05


class DareView:
    def __init__(self, scene: Scene, top: Layer, actions: BannerActions) -> None:
        self.dare: Dare | None = None
        self.verdict: Verdict | None = None
        """Once the ride has been judged."""
        self.props = Props(scene.under_ink, scene.over_ink)
        self.meter = Meter(scene.notes)
        self.banner = StickerBanner(top, scene.under_ink, actions)
        self._measured: object = None
        self._since_measured_s = 0.0
        self._quiet = True

    def layout(self, fit: HudFit) -> None:
        self.meter.layout(fit)
        self.banner.layout(fit)

    def reset(self, dare: Dare | None) -> None:
        if dare is not self.dare:
            self.props.set_up(dare)
            if dare:
                self.meter.set_up(dare)
        self.dare, self.verdict = dare, None
        self._measured, self._quiet = None, True
        self.meter.visible = dare is not None
        self.banner.hide()

    def conclude(self, verdict: Verdict, news: str, flag: tuple[float, float], *, at_once: bool = False) -> None:
        self.verdict, self._measured = verdict, None
        if self.dare and verdict.stickers:
            self.meter.visible = False
            self.banner.unfurl(self.dare, verdict, news, flag, at_once=at_once)

    def advance(self, dt: float, now: Snapshot, sketch: Sketch) -> None:
        if not self.dare:
            return
        self._since_measured_s += dt
        subject = (sketch, len(now.attempt.moments), len(now.attempt.tumble))
        if self._measured is None or (subject != self._measured and self._since_measured_s >= _MEASURED_EVERY_S):
            self._measured, self._since_measured_s = subject, 0.0
            attempt = _attempt_in_view(now, sketch)
            self.meter.show(self.dare, self.dare.judge(attempt), now.time_s, ended=self.verdict is not None)
            self.props.show(attempt, quietly=self._quiet)
            self._quiet = False
        self.props.advance(dt)
        self.banner.advance(dt)


def news_of(dare: Dare, value: float, before: DareRecords, after: DareRecords, friends: Verdict | None) -> str:
    """The one thing most worth saying of a ride that earned a sticker."""
    for prices, news in (
        (PENS, gettext("A new pen is in the book!")),
        (SCARVES, gettext("A new scarf is in the book!")),
    ):
        if any(before.stickers < price <= after.stickers for price in prices.values()):
            return news
    if friends and friends.stickers and friends.value is not None:
        if dare.measure.meets(friends.value, value):
            return gettext("Your friend: {figure}").format(figure=figure(dare, friends.value))
        return gettext("You beat your friend!")
    if before.is_beaten_by(dare, value):
        return gettext("new best!")
    return gettext("Your best: {figure}").format(figure=figure(dare, before.best[dare.name].value))


def _attempt_in_view(now: Snapshot, sketch: Sketch) -> Attempt:
    """A copy, so that what is worked out from it does not stay with a stored snapshot."""
    if now.mode != "drawing":
        return replace(now.attempt)
    lifted = sketch.after(Lift())
    return replace(now.attempt, line=smoothed(lifted.points, now.attempt.world), ink_px=lifted.length)
