"""Follows a shader's `#if`s, so that whatever lies in a dead branch counts for nothing."""

import re
from collections.abc import Callable
from dataclasses import dataclass

Judge = Callable[[str], bool]
"""Has the driver's preprocessor read some directives, and says whether they pass without an error."""

DIRECTIVE = re.compile(r"\s*#\s*(\w+)(.*)")
BRANCHING = ("if", "ifdef", "ifndef", "elif", "else", "endif")
_WORD = re.compile(r"[A-Za-z_]\w*")
_DRIVERS_OWN = ("GL_", "__")


@dataclass
class _Choice:
    """One `#if`, with its `#elif`s and its `#else`."""

    live: bool
    settled: bool
    """Whether no later branch can be taken."""


class Conditions:
    """It keeps the macros, and leaves expressions to the driver. With no driver to ask, every branch of one is live."""

    def __init__(self, judge: Judge | None) -> None:
        self._judge = judge
        self._version = "#version 150"
        self._macros: dict[str, str] = {}
        """Each one's whole definition, from its name on."""
        self._choices: list[_Choice] = []

    @property
    def live(self) -> bool:
        return not self._choices or self._choices[-1].live

    def follow(self, directive: str, rest: str) -> None:
        """A misplaced or malformed directive is left for the compiler to report."""
        name = next(iter(_WORD.findall(rest)), "")
        if directive in ("if", "ifdef", "ifndef"):
            self._choices.append(_Choice(live=False, settled=not self.live))
        if directive == "endif":
            del self._choices[-1:]
        elif directive in BRANCHING and self._choices:
            choice = self._choices[-1]
            holds = False if choice.settled else self._holds(directive, name, rest)
            choice.live = holds is not False
            choice.settled |= holds is True
        elif directive == "version":
            self._version = f"#version {rest}"
        elif directive == "define" and self.live:
            self._macros[name] = rest.strip()
        elif directive == "undef" and self.live:
            self._macros.pop(name, None)

    def spelt_out(self, word: str) -> str:
        """What a word stands for, if it is a macro for one other word, such as a type."""
        for _ in self._macros:
            _, *body = self._macros.get(word, word).split()
            if len(body) != 1 or not _WORD.fullmatch(body[0]):
                break
            word = body[0]
        return word

    def _holds(self, directive: str, name: str, rest: str) -> bool | None:
        if directive == "else":
            return True
        if directive in ("ifdef", "ifndef") and not name.startswith(_DRIVERS_OWN):
            return (name in self._macros) == (directive == "ifdef")
        if self._judge is None:
            return None
        question = f"#{'if' if directive == 'elif' else directive} {rest}"
        definitions = [f"#define {self._macros[macro]}" for macro in self._macros_in(rest)]
        return not self._judge("\n".join((self._version, *definitions, question, "#error live", "#endif")))

    def _macros_in(self, expression: str) -> list[str]:
        """Those that it names, and those that they name."""
        found: set[str] = set()
        waiting = [expression]
        while waiting:
            named = (set(_WORD.findall(waiting.pop())) & self._macros.keys()) - found
            found |= named
            waiting += [self._macros[macro] for macro in named]
        return sorted(found)
