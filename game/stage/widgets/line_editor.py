"""One line of text with a caret and a selection, and the usual keys for them. It draws nothing."""

import re
import sys
import unicodedata
from collections.abc import Callable

from game.stage.input import clipboard

_ON_A_MAC = sys.platform == "darwin"
_WORD_MODIFIER = "alt" if _ON_A_MAC else "ctrl"
_WORD = re.compile(r"\w+")
_MOST_UNDOS = 50


class LineEditor:
    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self.text = text
        self.caret = self.anchor = len(text)
        """The selection runs between these two."""
        self.overflowed = False
        """Whether the last change had to be cut short."""
        self._undone: list[tuple[str, int, int]] = []
        self._past: list[tuple[str, int, int]] = []
        self._moves: dict[str, Callable[[], int]] = {
            "arrow_left": lambda: self._step(-1),
            "arrow_right": lambda: self._step(1),
            **dict.fromkeys(("home", "ctrl-home", "arrow_up", "ctrl-arrow_left"), lambda: 0),
            **dict.fromkeys(("end", "ctrl-end", "arrow_down", "ctrl-arrow_right"), lambda: len(self.text)),
            f"{_WORD_MODIFIER}-arrow_left": self._word_before,
            f"{_WORD_MODIFIER}-arrow_right": self._word_after,
        }
        self._commands: dict[str, Callable[[], object]] = {
            "backspace": lambda: self._erase_to(self._step(-1)),
            "delete": lambda: self._erase_to(self._step(1)),
            "ctrl-backspace": lambda: self._erase_to(0),
            f"{_WORD_MODIFIER}-backspace": lambda: self._erase_to(self._word_before()),
            f"{_WORD_MODIFIER}-delete": lambda: self._erase_to(self._word_after()),
            "ctrl-a": lambda: self.select(0, len(self.text)),
            **dict.fromkeys(("ctrl-c", "ctrl-insert"), self._copy),
            **dict.fromkeys(("ctrl-x", "shift-delete"), self._cut),
            **dict.fromkeys(("ctrl-v", "shift-insert"), self._paste),
            "ctrl-z": lambda: self._travel(self._past, self._undone),
            **dict.fromkeys(("ctrl-y", "ctrl-shift-z"), lambda: self._travel(self._undone, self._past)),
        }

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = anchor, caret

    def select_word(self) -> None:
        spans = (word.span() for word in _WORD.finditer(self.text))
        self.select(*next((span for span in spans if span[0] <= self.caret <= span[1]), (0, len(self.text))))

    def insert(self, text: str) -> None:
        """Puts text in place of the selection, as much of it as there is room for."""
        start, end = self.selection
        room = max(0, self.longest - len(self.text) + end - start)
        self.overflowed = len(text) > room
        if text[:room] or start < end:
            self._past = [*self._past[1 - _MOST_UNDOS :], (self.text, self.anchor, self.caret)]
            self._undone = []
            before = unicodedata.normalize("NFC", self.text[:start] + text[:room])
            self.text = before + self.text[end:]
            self.caret = self.anchor = len(before)

    def press(self, key: str) -> None:
        """Does what a key such as `ctrl-shift-arrow_left` does in any text field. Command comes as `ctrl`."""
        self.overflowed = False
        unshifted = key.replace("shift-", "")
        if command := self._commands.get(key) or self._commands.get(unshifted):
            command()
        elif unshifted != key and unshifted in self._moves:
            self.caret = self._moves[unshifted]()
        elif key in ("arrow_left", "arrow_right") and self.anchor != self.caret:
            self.caret = self.anchor = self.selection[key == "arrow_right"]
        elif key in self._moves:
            self.caret = self.anchor = self._moves[key]()

    def _step(self, way: int) -> int:
        """One letter on, with any accents that lie on it."""
        place = self.caret + way
        while 0 < place < len(self.text) and unicodedata.combining(self.text[place]):
            place += way
        return min(max(place, 0), len(self.text))

    def _word_before(self) -> int:
        return max((word.start() for word in _WORD.finditer(self.text, 0, self.caret)), default=0)

    def _word_after(self) -> int:
        word = _WORD.search(self.text, self.caret)
        return word.end() if word else len(self.text)

    def _erase_to(self, place: int) -> None:
        if self.anchor == self.caret:
            self.anchor = place
        self.insert("")

    def _copy(self) -> bool:
        start, end = self.selection
        return start < end and clipboard.copy(self.text[start:end])

    def _cut(self) -> None:
        if self._copy():
            self.insert("")

    def _paste(self) -> None:
        if line := " ".join(clipboard.paste().split()):
            self.insert(line)

    def _travel(self, source: list[tuple[str, int, int]], other_way: list[tuple[str, int, int]]) -> None:
        if source:
            other_way.append((self.text, self.anchor, self.caret))
            self.text, self.anchor, self.caret = source.pop()
