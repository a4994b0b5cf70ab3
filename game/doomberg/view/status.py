"""The dark strip under the stage: what is in hand, what just happened, and how the NPC is."""

from collections.abc import Callable
from functools import partial

from game.doomberg.play.editor import Editor, degrees_of
from game.doomberg.sim.parts import MOST_PARTS
from game.doomberg.view.theatre import APRON_Y
from game.stage.canvas import Canvas
from game.stage.colours import CARD, INK, PALE_GREEN, RED, YELLOW
from game.stage.draw.text import SHOUT, Style
from game.stage.layer import Layer
from game.stage.widgets.button import Button, Face

_Y = APRON_Y + 15
_PLAIN, _LILAC, _NEWS = Style(20, CARD), Style(20, "#dcc4ff", weight=0.25), Style(20, YELLOW, weight=0.2)
_NEWS_S = 3.5


class StatusLine(Canvas):
    def __init__(self, parent: Layer, act: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._keys = Layer(self)
        cap = Style(17, font=SHOUT, weight=0.2)
        for action, x, width, label in (
            ("turn-left", 236, 30, "Q"),
            ("turn-right", 274, 30, "E"),
            ("flip", 384, 50, "Flip"),
        ):
            Button(
                self._keys, f"hand-{action}", x, _Y, Face(width, 25, label, style=cap, line=1.5), partial(act, action)
            )
        self._news, self._news_s = "", 0.0
        self._shown_for: object = None
        self.message = ""
        """What it says now."""

    def tell(self, news: str) -> None:
        self._news, self._news_s = news, _NEWS_S

    def present(self, dt: float, editor: Editor, run_report: str, doomed: bool) -> None:
        self._news_s -= dt
        news = self._news if self._news_s > 0 else ""
        subject, hints, turns = ("", "", False) if news or run_report else _about_the_hand(editor)
        self.message = news or run_report or subject or hints
        if (now := (self.message, hints, turns, len(editor.parts), doomed)) == self._shown_for:
            return
        self._shown_for = now
        self._keys.visible = turns
        self.clear()
        self.patch(1165, _Y, 190, 22, RED if doomed else PALE_GREEN, radius=10)
        style = _NEWS if news else _LILAC if subject else _PLAIN
        self.text(self.message, 24, _Y, style, align=0, fit=190 if subject else 820)
        if subject:
            self.text("turn it" if turns else "", 297, _Y, _PLAIN, align=0)
            self.text(hints, 432 if turns else 236, _Y, _PLAIN, align=0)
        self.text(f"Parts {len(editor.parts)} / {MOST_PARTS}", 990, _Y, _PLAIN, align=1)
        self.text("NPC:", 1062, _Y, _PLAIN, align=1)
        self.text(
            "DOOMED!" if doomed else "Alive, sipping tea", 1165, _Y, Style(18, CARD if doomed else INK, weight=0.3)
        )


def _about_the_hand(editor: Editor) -> tuple[str, str, bool]:
    """What is held, what can be done with it, and whether it turns."""
    chosen = [editor.parts[index] for index in editor.selection]
    if chosen:
        turns = any(part.type.turns for part in chosen)
        angle = f": {degrees_of(chosen[0])}°" if turns else ""
        subject = f"This {chosen[0].type}{angle}" if len(chosen) == 1 else f"{len(chosen)} parts selected"
        return subject, "Drag to move      Right-click to remove", turns
    if tool := editor.tool:
        angle = f": {editor.tool_degrees}°" if tool.turns else ""
        return f"{tool.capitalize()} selected{angle}", "Click to place      Right-click to remove", tool.turns
    if editor.parts:
        return "", "Drag a part to move it, or drag a box round several. Press RUN when it is ready!", False
    return "", "Pick a part from the tray, and build something that will doom the NPC.", False
