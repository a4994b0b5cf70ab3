"""What the theatre is putting on just now, as its signs, tray and buttons show it."""

from dataclasses import dataclass

from game.doomberg.sim.design import Kind

Stock = tuple[tuple[Kind, int | None], ...]
"""The kinds in the tray, each with how many are left, or None for as many as wanted."""


@dataclass(frozen=True)
class Billing:
    title: str
    tab: str
    """The action of the tab that is lit."""
    buttons: tuple[str, ...]
    """The actions on offer along the top."""
    stock: Stock
    tally: str
    advice: str
    """For the status line, when it has nothing else to say."""
    subtitle: str = ""
    note: str = ""
    """Pinned up in the part of the tray that is empty."""
    stars: int | None = None
    hint: str = "Hint"
    go: str = "RUN"
