"""A dare is met: its stickers land one at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bridge.sim.dares.dare import GOLD, Dare, Verdict
from game.bridge.view.dares.figures import NO_STICKER, STICKERS, figure
from game.bridge.view.hud.banner import TITLE, WIDTH, Banner
from game.bridge.view.hud.fit import HudFit
from game.core.words import N_, gettext
from game.stage.colours import DARK_GREEN, GREEN, WHITE, faded
from game.stage.easing import clamp, smooth
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, round_face

_TITLES = ((N_("BRONZE!"), "#d98a4e"), (N_("SILVER!"), "#c3ccd9"), (N_("GOLD!"), "#ffc21e"))
_NEXT_MARK = (N_("That was {figure}. Silver is {mark}."), N_("That was {figure}. Gold is {mark}."))
_FIGURE = Style(26, weight=0.3)
_NEWS = Style(23, DARK_GREEN, weight=0.5)
_FIRST_LANDS_S, _APART_S, _FALL_S = 0.55, 0.32, 0.18


@dataclass(frozen=True)
class BannerActions:
    again: Callable[[], object]
    book: Callable[[], object]
    share: Callable[[], object]
    next_dare: Callable[[], object]


class StickerBanner(Banner):
    def __init__(self, parent: Layer, behind: Layer, actions: BannerActions) -> None:
        super().__init__(parent, behind)
        self.stickers = self._landed = 0
        self.news = ""
        self._stuck_on = Canvas(self.sheet)
        self.buttons = (
            Button(self, "again", 478, 348, round_face(88, "ui/replay"), actions.again, action="replay"),
            Button(self, "book", 584, 346, round_face(88, "bridge-marks/book"), actions.book),
            Button(self, "share", 690, 344, round_face(88, "bridge-marks/letter"), actions.share),
            Button(self, "next", 802, 342, round_face(98, "ui/next-light", GREEN), actions.next_dare, action="drive"),
        )

    def layout(self, fit: HudFit) -> None:
        """In a wide window the buttons go below the ground, and leave the ride in view."""
        super().layout(fit)
        for button in self.buttons:
            button.y = 345 if fit.stacked else 660

    def unfurl(self, dare: Dare, verdict: Verdict, news: str, flag: tuple[float, float], *, at_once: bool) -> None:
        self.open(*flag, at_once=at_once)
        self.stickers, self.news = verdict.stickers, news
        self._landed = self.stickers * at_once
        title, colour = _TITLES[self.stickers - 1]
        self.sheet.text(gettext(title), 134, -22, replace(TITLE, size=72, colour=colour, spacing=7), fit=310)
        label, value = gettext(dare.measure.label), figure(dare, verdict.value)
        line = gettext("{measure}: {figure}").format(measure=label, figure=value)
        if self.stickers < GOLD:
            mark = figure(dare, dare.marks[self.stickers])
            line = gettext(_NEXT_MARK[self.stickers - 1]).format(figure=value, mark=mark)
        self.sheet.text(line, 134 if news else 0, 46, _FIGURE, fit=310 if news else WIDTH - 60)
        self.sheet.text(news, -162, 47, _NEWS, fit=270)

    def advance(self, dt: float) -> None:
        super().advance(dt)
        falls = tuple(clamp((self.age_s - _FIRST_LANDS_S - place * _APART_S) / _FALL_S + 1) for place in range(GOLD))
        if not (self.visible and self._stuck_on.cleared_for(falls, self.stickers)):
            return
        for place, (sticker, fallen) in enumerate(zip(STICKERS, falls, strict=True)):
            x = -248 + 86 * place
            self._stuck_on.sprite(NO_STICKER, x, -20, scale=1.5)
            if place < self.stickers and fallen:
                scale, tint = 1.6 + 1.6 * (1 - smooth(fallen)), faded(WHITE, 2 * fallen)
                self._stuck_on.sprite(sticker, x, -20, angle=0.16 * (place - 1), scale=scale, tint=tint)
        if self._landed < (landed := falls[: self.stickers].count(1)):
            self._landed = landed
            self.context.mixer.play("bridge/sticker", pitch=1 + 0.12 * (landed - 1))
