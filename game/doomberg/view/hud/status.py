"""The dark strip under the stage: what is in hand, what just happened, and how the NPC is."""

from collections.abc import Callable
from functools import partial

from game.core.words import gettext, ngettext
from game.doomberg.play.editor.editor import Editor, degrees_of
from game.doomberg.view.hud.prompts import Prompts
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.playback import Playback
from game.doomberg.view.scene.theatre import APRON_Y
from game.stage.colours import CARD, INK, PALE_GREEN, RED, YELLOW
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.button import Button, Face
from game.stage.widgets.pad_glyphs import draw_glyph

_Y = APRON_Y + 15
_PLAIN, _LILAC, _NEWS = Style(20, CARD), Style(20, "#dcc4ff", weight=0.25), Style(20, YELLOW, weight=0.2)
_CAP = Style(17, font=SHOUT, weight=0.2)
_NEWS_S = 3.5
_WIDEST_CAP_PX = 80


class StatusLine(Canvas):
    def __init__(self, parent: Layer, act: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._caps = {
            action: Button(self, f"hand-{action}", 0, _Y, Face(30, 25, style=_CAP, line=1.5), partial(act, action))
            for action in ("turn-left", "turn-right", "flip")
        }
        self._news, self._news_s = "", 0.0
        self._shown_for: object = None
        self._x = 0.0
        self.message = ""
        """What it says now."""
        self.glyphs: list[str] = []
        """The controller buttons that it shows now."""

    def tell(self, news: str) -> None:
        self._news, self._news_s = news, _NEWS_S

    def present(self, dt: float, editor: Editor, hud: HudState, playback: Playback | None, prompts: Prompts) -> None:
        self._news_s -= dt
        news = self._news if self._news_s > 0 else ""
        report = playback.report("" if prompts.family else prompts.key("pause")) if playback else ""
        subject, verb, turns = ("", "", False) if news or report else _about_the_hand(editor)
        self.message = news or report or subject or hud.advice
        doomed = bool(playback and playback.doom)
        if (now := (self.message, verb, turns, hud.tally, doomed, prompts)) == self._shown_for:
            return
        self._shown_for, self.glyphs = now, []
        for cap in self._caps.values():
            cap.visible = False
        self.clear()
        self.patch(1165, _Y, 190, 22, RED if doomed else PALE_GREEN, radius=10)
        style = _NEWS if news else _LILAC if subject else _PLAIN
        self.text(self.message, 24, _Y, style, align=0, fit=190 if subject else 820)
        self._x = 222 if subject else 44 + text_width(self.message, style)
        if subject:
            self._explain_hand(verb, turns, prompts)
        elif prompts.family and not news and self._x < 760 and (not playback or playback.paused):
            self._glyph(prompts, prompts.button("pause" if playback else "run"))
            self._words(gettext("go on") if playback else gettext(hud.go).lower())
        self.text(hud.tally, 1000, _Y, _PLAIN, align=1)
        self.text(gettext("NPC:"), 1062, _Y, _PLAIN, align=1, fit=54)
        state = gettext("DOOMED!") if doomed else gettext("Alive, sipping tea")
        self.text(state, 1165, _Y, Style(18, CARD if doomed else INK, weight=0.3), fit=180)

    def _explain_hand(self, verb: str, turns: bool, prompts: Prompts) -> None:
        if turns:
            for action in ("turn-left", "turn-right"):
                if button := prompts.button(action):
                    self._glyph(prompts, button)
                else:
                    self._cap(action, prompts.key(action))
            self._words(gettext("turn it"))
            self._cap("flip", gettext("Flip"))
            self._x += 14
        if prompts.family:
            for button, words in (
                ("a", gettext("place") if verb == "place" else gettext("hold to move")),
                ("x", gettext("remove")),
            ):
                self._glyph(prompts, button)
                self._words(words)
        else:
            self._words(gettext("Click to place") if verb == "place" else gettext("Drag to move"))
            self._words(gettext("Right-click to remove"))

    def _cap(self, action: str, label: str) -> None:
        cap, width = self._caps[action], min(max(30, text_width(label, _CAP) + 18), _WIDEST_CAP_PX)
        cap.change(width=width, label=label)
        cap.x, cap.visible = self._x + width / 2, True
        self._x += width + 8

    def _glyph(self, prompts: Prompts, button: str) -> None:
        width = 26 if len(button) == 1 else 36 if len(button) == 2 else 62
        draw_glyph(self, prompts.family, button, self._x + width / 2, _Y)
        self.glyphs.append(button)
        self._x += width + 7

    def _words(self, words: str) -> None:
        self.text(words, self._x, _Y, _PLAIN, align=0)
        self._x += text_width(words, _PLAIN) + 22


def _about_the_hand(editor: Editor) -> tuple[str, str, bool]:
    """What is held, what a press does with it, and whether it turns."""
    chosen = [editor.parts[index] for index in editor.selection]
    turns = any(part.type.turns for part in chosen)
    if len(chosen) > 1:
        words = ngettext("{count} part selected", "{count} parts selected", len(chosen))
        return words.format(count=len(chosen)), "move", turns
    if chosen:
        words = gettext("{part}: {degrees}°") if turns else "{part}"
        return words.format(part=gettext(LOOKS[chosen[0].type].label), degrees=degrees_of(chosen[0])), "move", turns
    if tool := editor.tool:
        words = gettext("{part} selected: {degrees}°") if tool.turns else gettext("{part} selected")
        return words.format(part=gettext(LOOKS[tool].label), degrees=editor.tool_degrees), "place", tool.turns
    return "", "", False
