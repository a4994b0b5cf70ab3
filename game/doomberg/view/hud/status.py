"""The dark strip under the stage: what is in hand, what just happened, the links so far, and how the NPC is."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.words import N_, gettext, ngettext
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.editor.reshaping import degrees_of
from game.doomberg.sim.design import Kind
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.hud.link_meter import LinkMeter
from game.doomberg.view.hud.prompts import Prompts
from game.doomberg.view.hud.tray import TABS_END_X, has_tabs
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.playback import Playback
from game.doomberg.view.scene.theatre import APRON_Y
from game.doomberg.view.sets import SETS
from game.stage.colours import CARD, INK, KRAFT, PALE_GREEN, RED, YELLOW, lighter
from game.stage.geometry import PAGE
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.pad_glyphs import draw_glyph

_Y = APRON_Y + 15
_PLAIN, _LILAC, _NEWS = Style(20, CARD), Style(20, "#dcc4ff", weight=0.25), Style(20, YELLOW, weight=0.2)
_CAP, _SLIP = Style(17, font=SHOUT, weight=0.2), Style(21, weight=0.2)
_NEWS_S = 3.5
_SUBJECT_PX, _WIDEST_CAP_PX, _RIGHT, _METER_X, _CLASSIC_PX = 190, 80, 1030, 812, 250
_LEAST_SHRINK = 0.85
"""News that would have to shrink further to fit goes on a slip of paper over the stage."""
_NUDGES = {"nudge-left": math.pi, "nudge-up": -math.pi / 2, "nudge-down": math.pi / 2, "nudge-right": 0.0}
_HOW_TO_PLACE = {
    Kind.DOMINO: N_("Click, or drag a row"),
    Kind.ROPE: N_("Drag from a part that glows"),
    Kind.WIRE: N_("Drag between parts that glow"),
}


class _Hand(NamedTuple):
    subject: str = ""
    how: str = ""
    turns: bool = False
    nudges: bool = False


class _ArrowCap(Button):
    def paint(self) -> None:
        self.paint_paper()
        self.sprite("doomberg-gadgets/arrow", 0, -1, angle=_NUDGES[self.name], scale=0.85)


class StatusLine(Canvas):
    def __init__(self, parent: Layer, act: Callable[[str], object]) -> None:
        super().__init__(parent)
        cap = Face(30, 25, style=_CAP, line=1.5)
        self._caps: dict[str, Button] = {
            **{
                name: Button(self, f"hand-{name}", 0, _Y, cap, partial(act, name))
                for name in ("turn-left", "turn-right", "flip")
            },
            **{name: _ArrowCap(self, name, 0, _Y, cap, partial(act, name), sound="") for name in _NUDGES},
        }
        tag = Face(_CLASSIC_PX, 25, gettext("Classic: copy to the new rules"), colour=KRAFT, style=Style(18), line=2)
        self._classic = Button(self, "modernise", 0, _Y, tag, partial(act, "modernise"))
        self.meter = LinkMeter(self)
        self.meter.place(_METER_X, _Y)
        self._news, self._news_s = "", 0.0
        self._shown_for: object = None
        self._x = self._right = 0.0
        self.message = ""
        """What it says now."""
        self.glyphs: list[str] = []
        """The controller buttons that it shows now."""

    def tell(self, news: str) -> None:
        self._news, self._news_s = news, max(_NEWS_S, len(news) / 16)

    def present(self, dt: float, editor: Editor, hud: HudState, playback: Playback | None, prompts: Prompts) -> None:
        self._news_s -= dt
        news = self._news if self._news_s > 0 else ""
        report = playback.report("" if prompts.family else prompts.key("pause")) if playback else ""
        hand = _Hand() if playback else _about_the_hand(editor)
        self.message = news or report or hand.subject or hud.advice
        self.meter.visible = bool(playback)
        self.meter.present(dt, playback.round.current.links if playback else 0)
        doomed = bool(playback and playback.doom)
        spared = playback.spared if playback and playback.round.current.dooms else 0
        if (now := (news, report, hand, hud, doomed, spared, prompts)) == self._shown_for:
            return
        self._shown_for, self.glyphs = now, []
        self.clear()
        for cap in self._caps.values():
            cap.visible = False
        self._x = TABS_END_X + 10 if has_tabs(hud.stock) else 24
        self._lay_out_right_end(hud, running=bool(playback), doomed=doomed, spared=spared)
        if news and text_width(news, _NEWS) * _LEAST_SHRINK > self._right - self._x:
            self._pin_slip(news)
            news = ""
        if news or report or not hand.subject:
            self._words(news or report or hud.advice, _NEWS if news else _PLAIN, shrinks=True)
            if prompts.family and not news and (not playback or playback.paused):
                self._glyph(
                    prompts,
                    prompts.button("pause" if playback else "run"),
                    gettext("go on") if playback else gettext(hud.go).lower(),
                )
        else:
            self._explain(hand, prompts)

    def _lay_out_right_end(self, hud: HudState, *, running: bool, doomed: bool, spared: int) -> None:
        """`spared` counts the twins who still stand after the first doom."""
        self.patch(1178, _Y, 176, 22, RED if doomed else YELLOW if spared else PALE_GREEN, radius=10)
        self.text(gettext("NPC:"), 1084, _Y, _PLAIN, align=1, fit=50)
        state = gettext("DOOMED!") if doomed else gettext(SETS[hud.set].pastime.status)
        if spared:
            state = gettext("Still to doom: {count}").format(count=spared)
        self.text(state, 1178, _Y, Style(18, CARD if doomed else INK, weight=0.3), fit=166)
        self._right = _METER_X - 80 if running else _RIGHT
        if hud.tally and not running:
            self.text(hud.tally, _RIGHT - 10, _Y, _PLAIN, align=1, fit=200)
            self._right -= min(200, text_width(hud.tally, _PLAIN)) + 30
        self._classic.visible = hud.classic and not running
        if self._classic.visible:
            self._classic.x = self._right - _CLASSIC_PX / 2 - 8
            self._right -= _CLASSIC_PX + 20

    def _pin_slip(self, news: str) -> None:
        text = wrapped(news, _SLIP, 900)
        height = 14 + 26 * (text.count("\n") + 1)
        at = (PAGE.centre[0], 72 + height / 2)
        self.card(*at, text_width(text, _SLIP) + 36, height, lighter(YELLOW, 0.7), radius=4, line=2.4, lip=0, shadow=5)
        self.text(text, at[0], at[1] - 1, _SLIP)

    def _explain(self, hand: _Hand, prompts: Prompts) -> None:
        """A pointer finds the buttons that turn a part in one place, whatever its name."""
        needed = 20 * math.ceil(text_width(hand.subject.rstrip("-0123456789°"), _LILAC) / 20) + 50 * hand.turns
        width = _SUBJECT_PX if hand.turns and not prompts.family else min(_SUBJECT_PX, needed)
        self.text(hand.subject, self._x, _Y, _LILAC, align=0, fit=width)
        self._x += width + 12
        for action in ("turn-left", "turn-right") if hand.turns else ():
            if button := prompts.button(action):
                self._glyph(prompts, button)
            else:
                self._cap(action, prompts.key(action))
        if hand.turns:
            self._cap("flip", gettext("Flip"))
            self._x += 10
        for action in _NUDGES if hand.nudges else ():
            self._cap(action, "")
        self._x += 10 * hand.nudges
        if prompts.family:
            self._glyph(prompts, "a", gettext("hold to move") if hand.nudges else gettext("place"))
            self._glyph(prompts, "x", gettext("remove"))
        else:
            self._words(hand.how)
            self._words(gettext("Right-click to remove"))

    def _cap(self, action: str, label: str) -> None:
        cap, width = self._caps[action], min(max(30, text_width(label, _CAP) + 18), _WIDEST_CAP_PX)
        cap.change(width=width, label=label)
        cap.x, cap.visible = self._x + width / 2, True
        self._x += width + 6

    def _glyph(self, prompts: Prompts, button: str, words: str = "") -> None:
        width = 26 if len(button) == 1 else 36 if len(button) == 2 else 62
        if self._x + width + text_width(words, _PLAIN) <= self._right:
            draw_glyph(self, prompts.family, button, self._x + width / 2, _Y)
            self.glyphs.append(button)
            self._x += width + 7
            self._words(words)

    def _words(self, words: str, style: Style = _PLAIN, *, shrinks: bool = False) -> None:
        """Unless they shrink, words that do not fit are left out."""
        width, room = text_width(words, style), self._right - self._x
        if words and (shrinks or width * _LEAST_SHRINK <= room):
            self.text(words, self._x, _Y, style, align=0, fit=room)
            self._x += width + 22


def _about_the_hand(editor: Editor) -> _Hand:
    chosen = editor.chosen
    turns = any(PARTS[part.type].turns for part in chosen)
    if len(chosen) > 1:
        words = ngettext("{count} part selected", "{count} parts selected", len(chosen))
        return _Hand(words.format(count=len(chosen)), gettext("Drag to move"), turns, nudges=True)
    if chosen:
        words = gettext("{part}: {degrees}°") if turns else "{part}"
        subject = words.format(part=gettext(PARTS[chosen[0].type].label), degrees=degrees_of(chosen[0]))
        moves = len(chosen[0].ends or ()) < 2
        return _Hand(subject, gettext("Drag to move") if moves else "", turns, nudges=moves)
    if tool := editor.tool:
        declared = PARTS[tool]
        words = gettext("{part} selected: {degrees}°") if declared.turns else gettext("{part} selected")
        how = _HOW_TO_PLACE.get(tool, N_("Click, or drag it out") if declared.lengths else N_("Click to place"))
        return _Hand(
            words.format(part=gettext(declared.label), degrees=editor.tool_degrees), gettext(how), declared.turns
        )
    return _Hand()
