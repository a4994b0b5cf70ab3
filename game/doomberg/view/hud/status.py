"""The dark strip under the stage: what is in hand, what just happened, and how the NPC is."""

from collections.abc import Callable
from functools import partial

from game.doomberg.play.editor.editor import Editor, degrees_of
from game.doomberg.view.hud.prompts import Prompts
from game.doomberg.view.modes.hud_state import Billing
from game.doomberg.view.modes.playback import Show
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

    def present(self, dt: float, editor: Editor, billing: Billing, show: Show | None, prompts: Prompts) -> None:
        self._news_s -= dt
        news = self._news if self._news_s > 0 else ""
        report = show.report("" if prompts.family else prompts.key("pause")) if show else ""
        subject, verb, turns = ("", "", False) if news or report else _about_the_hand(editor)
        self.message = news or report or subject or billing.advice
        doomed = bool(show and show.doom)
        if (now := (self.message, verb, turns, billing.tally, doomed, prompts)) == self._shown_for:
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
        elif prompts.family and not news and self._x < 760 and (not show or show.paused):
            self._glyph(prompts, prompts.button("pause" if show else "run"))
            self._words("go on" if show else billing.go.lower())
        self.text(billing.tally, 1000, _Y, _PLAIN, align=1)
        self.text("NPC:", 1062, _Y, _PLAIN, align=1)
        state = "DOOMED!" if doomed else "Alive, sipping tea"
        self.text(state, 1165, _Y, Style(18, CARD if doomed else INK, weight=0.3))

    def _explain_hand(self, verb: str, turns: bool, prompts: Prompts) -> None:
        if turns:
            for action in ("turn-left", "turn-right"):
                if button := prompts.button(action):
                    self._glyph(prompts, button)
                else:
                    self._cap(action, prompts.key(action))
            self._words("turn it")
            self._cap("flip", "Flip")
            self._x += 14
        if prompts.family:
            for button, words in (("a", "place" if verb == "place" else "hold to move"), ("x", "remove")):
                self._glyph(prompts, button)
                self._words(words)
        else:
            self._words("Click to place" if verb == "place" else "Drag to move")
            self._words("Right-click to remove")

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
    if chosen:
        turns = any(part.type.turns for part in chosen)
        angle = f": {degrees_of(chosen[0])}°" if turns else ""
        subject = f"This {chosen[0].type}{angle}" if len(chosen) == 1 else f"{len(chosen)} parts selected"
        return subject, "move", turns
    if tool := editor.tool:
        angle = f": {editor.tool_degrees}°" if tool.turns else ""
        return f"{tool.capitalize()} selected{angle}", "place", tool.turns
    return "", "", False
