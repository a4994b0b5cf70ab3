"""A progress bar on standard error, drawn only where that is a terminal."""

import contextlib
import sys
from collections.abc import Iterator

from game.core import progress

_CELLS = 30


@contextlib.contextmanager
def progress_bar() -> Iterator[None]:
    """Shows what the work in the block reports, and wipes itself away afterwards."""
    shown = ""

    def draw(share: float) -> None:
        nonlocal shown
        bar = f"[{'#' * round(share * _CELLS):<{_CELLS}}] {share:4.0%}"
        if bar != shown:
            shown = bar
            print(f"\r{bar}", end="", file=sys.stderr, flush=True)

    try:
        with progress.listening(draw if sys.stderr and sys.stderr.isatty() else None):
            yield
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
