"""The settings page that shows each game's keys, lets the player change them, and explains the controller."""

import math
from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.words import N_, gettext
from game.shell.settings import Settings
from game.stage.colours import CARD, CREAM, YELLOW, lighter
from game.stage.input.events import Key, Typed
from game.stage.input.key_names import key_label
from game.stage.input.router import COMMON_KEYS
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.overlay import overlay_above
from game.stage.widgets.pad_glyphs import draw_glyph, glyph_width

_SMALL = Style(21, weight=0.3)
_ROWS, _ROW_PITCH_PX, _COLUMN_PITCH_PX = 6, 46, 286
_PAGE_SIZE = 3 * _ROWS
_PAD_LEGEND = (("a", N_("press, or hold to drag")), ("x", N_("remove")), ("b", N_("back")), ("start", N_("pause")))
_LEGEND_PX, _LEGEND_Y = 820, 262


def _default_keys(game: catalog.Game) -> dict[str, str]:
    """Of the actions that a keyboard can do."""
    firsts = {action: keys[0] for action, keys in game.screen().keys.items() if keys and action not in COMMON_KEYS}
    return {action: key for action, key in firsts.items() if not key.startswith("pad-")}


class ControlsPage(Canvas):
    def __init__(self, parent: Layer, settings: Settings, pad_family: str, on_change: Callable[[], object]) -> None:
        super().__init__(parent)
        self._settings, self._on_change = settings, on_change
        self._games = [game for game in catalog.GAMES.values() if _default_keys(game)]
        self._game, self._page = self._games[0], 0
        self._list = Canvas(self)
        self._show(self._game)
        self._draw_pad_legend(pad_family)

    def _draw_pad_legend(self, family: str) -> None:
        legend, heading = Canvas(self), gettext("Controller:")
        legend.text(heading, 0, 0, _SMALL, align=0)
        x = text_width(heading, _SMALL)
        for button, meaning in _PAD_LEGEND:
            glyph_px = glyph_width(family, button)
            draw_glyph(legend, family, button, x + 24 + glyph_px / 2, 0)
            x += glyph_px + 31
            legend.text(gettext(meaning), x, 0, _SMALL, align=0)
            x += text_width(gettext(meaning), _SMALL)
        legend.place(-410, _LEGEND_Y, scale=min(1, _LEGEND_PX / x))

    def _show(self, shown: catalog.Game, number: int = 0) -> None:
        self._game = shown
        keys = list(self._keys().items())
        pages = math.ceil(len(keys) / _PAGE_SIZE)
        self._page = number % pages
        self._list.remove()
        self._list = page = Canvas(self)
        for place, game in enumerate(self._games):
            colour = lighter(YELLOW, 0.2) if game is shown else CREAM
            face = Face(200, 40, gettext(game.title), colour=colour, style=_SMALL, line=2.5)
            Button(page, f"keys-{game.name}", place * 212 - 310, -126, face, partial(self._show, game))
        reset = Face(150, 40, gettext("Defaults"), "ui/undo", icon_scale=0.7, style=_SMALL, line=2.5)
        Button(page, "keys-reset", 340, -126, reset, partial(self._store, {}))
        for place, (action, key) in enumerate(keys[self._page * _PAGE_SIZE :][:_PAGE_SIZE]):
            x, y = place // _ROWS * _COLUMN_PITCH_PX - 410, place % _ROWS * _ROW_PITCH_PX - 60
            page.text(gettext(shown.screen().key_labels.get(action, action)), x, y, _SMALL, align=0, fit=128)
            face = Face(124, 38, key_label(key), colour=CARD, style=_SMALL, line=2.5)
            Button(page, f"remap-{action}", x + 196, y, face, partial(_KeyPrompt, self._rebinder(action), self))
        if pages > 1:
            page.text(
                gettext("Page {page} of {pages}").format(page=self._page + 1, pages=pages), 0, 216, _SMALL, fit=130
            )
            for step, name in ((-1, "back"), (1, "next")):
                turn = partial(self._show, shown, self._page + step)
                Button(page, f"keys-page-{name}", step * 88, 216, round_face(38, f"ui/{name}"), turn)

    def _keys(self) -> dict[str, str]:
        own = self._settings.preferences.keys.get(self._game.name, {})
        return {action: own.get(action, key) for action, key in _default_keys(self._game).items()}

    def _rebinder(self, action: str) -> Callable[[str], None]:
        def rebind(key: str) -> None:
            """An action that had the key gets this one's old key, so that none is left without."""
            keys = self._keys()
            swapped = {other: keys[action] for other, used in keys.items() if used == key}
            self._store({**self._settings.preferences.keys.get(self._game.name, {}), **swapped, action: key})

        return rebind

    def _store(self, keys: dict[str, str]) -> None:
        self._settings.set("keys", {**self._settings.preferences.keys, self._game.name: keys})
        self._on_change()
        self._show(self._game, self._page)


class _KeyPrompt(Dialog):
    def __init__(self, on_key: Callable[[str], None], page: Layer) -> None:
        super().__init__(overlay_above(page), 460, 200, order=300)
        self._on_key = on_key
        self.sheet.text(gettext("Press the new key."), 0, 0, Style(34), fit=400)
        self.add_close_button()

    def on_key(self, key: Key | Typed) -> bool:
        if not isinstance(key, Key) or key.name == "escape" or key.name.startswith("pad-"):
            return False
        self.close()
        self._on_key(key.name)
        return True
