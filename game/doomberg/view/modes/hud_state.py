"""What the title, the tray and the buttons show just now. Each mode fills it in."""

from dataclasses import dataclass

from game.core.words import N_
from game.doomberg.sim.design import Kind, SetName

Stock = tuple[tuple[Kind, int | None], ...]
"""The kinds in the tray, each with how many are left, or None for as many as wanted."""


@dataclass(frozen=True)
class HudState:
    title: str
    tab: str
    """The action of the tab that is lit."""
    buttons: tuple[str, ...]
    """The actions on offer along the top."""
    stock: Stock
    tally: str
    advice: str
    """For the status line, when it has nothing else to say."""
    set: SetName
    subtitle: str = ""
    conditions: tuple[str, ...] = ()
    note: str = ""
    """Pinned up in the part of the tray that is empty."""
    stars: int | None = None
    hint: str = ""
    """The Hint button's label, once a hint has been taken."""
    go: str = N_("RUN")
    classic: bool = False
    """Whether the open machine runs under older rules."""
