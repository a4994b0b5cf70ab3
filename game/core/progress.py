"""How far a long piece of work has got, told by the work to whoever is waiting for it.

The work calls `report` in its inner loop, and wraps its outer loops in `in_steps`.
With nobody listening, both do nothing.
"""

import contextlib
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


class _Waiting(threading.local):
    listener: Callable[[float], object] | None = None
    start = 0.0
    span = 1.0
    """The stretch of the whole that the innermost step stands for."""


_waiting = _Waiting()


def report(share: float) -> None:
    """The step under way is so far done, from 0 to 1."""
    if _waiting.listener:
        _waiting.listener(_waiting.start + _waiting.span * min(share, 1.0))


def in_steps(items: Sequence[T]) -> Iterator[T]:
    """Gives each item an equal part of the step under way."""
    start, span = _waiting.start, _waiting.span
    try:
        for index, item in enumerate(items):
            _waiting.start, _waiting.span = start + span * index / len(items), span / len(items)
            report(0)
            yield item
    finally:
        _waiting.start, _waiting.span = start, span


@contextlib.contextmanager
def listening(listener: Callable[[float], object] | None) -> Iterator[None]:
    """Hands every report in this thread to `listener`, as a share of the whole."""
    before = _waiting.listener, _waiting.start, _waiting.span
    _waiting.listener, _waiting.start, _waiting.span = listener, 0.0, 1.0
    try:
        yield
    finally:
        _waiting.listener, _waiting.start, _waiting.span = before
