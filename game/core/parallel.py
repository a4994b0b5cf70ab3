"""Spreads the cases of a proof over every core."""

import contextlib
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.pool import Pool
from pathlib import Path
from typing import TypeVar

from game.core import progress
from game.core.paths import mod_roots, overlay, set_mods, set_overlay

T = TypeVar("T")
R = TypeVar("R")

_BATCHES_A_CORE = 64
_pool: Pool | None = None


def parallel_map(work: Callable[[T], R], cases: Sequence[T]) -> Iterator[R]:
    """Like `map`, with progress. Inside `every_core` it uses other processes, so `work` must be a module's function."""
    if _pool is None or len(cases) < 2:
        for case in progress.in_steps(cases):
            yield work(case)
        return
    batch = -(-len(cases) // (_BATCHES_A_CORE * (os.cpu_count() or 1)))
    for done, result in enumerate(_pool.imap(work, cases, batch), 1):
        progress.report(done / len(cases))
        yield result


@contextlib.contextmanager
def every_core() -> Iterator[None]:
    global _pool
    # A native build has no interpreter to start, except on Windows, where its launcher stands in for one.
    processes = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    with processes.Pool(initializer=_prepare_worker, initargs=(overlay(), mod_roots())) as _pool:
        try:
            yield
        finally:
            _pool = None


def _prepare_worker(data: Path | None, mods: list[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends its workers
    set_overlay(data)
    set_mods(mods)
