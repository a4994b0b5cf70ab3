"""Long work done a slice at a time between frames, so that the window stays alive."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from game.core import progress

T = TypeVar("T")


class Job(Generic[T]):
    """The work can be interrupted wherever it calls `progress.report`.

    It has a thread only to keep its place. That runs while the caller of `run_for` waits, so nothing needs a lock.
    """

    def __init__(self, work: Callable[[], T]) -> None:
        self.share = 0.0
        self._work = work
        self._outcome: Future[T] = Future()
        self._its_turn, self._our_turn = threading.Semaphore(0), threading.Semaphore(0)
        self._deadline = 0.0
        self._cancelled = False
        threading.Thread(target=self._run, daemon=True).start()

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def run_for(self, seconds: float) -> bool:
        """Says whether it is done."""
        if not self.done:
            self._deadline = time.perf_counter() + seconds
            self._its_turn.release()
            self._our_turn.acquire()
        return self.done

    def result(self) -> T:
        """What the work returned. What it raised is raised here."""
        return self._outcome.result(timeout=0)

    def cancel(self) -> None:
        self._cancelled = True
        self.run_for(0)

    def _run(self) -> None:
        try:
            self._wait_for_turn()
            with progress.listening(self._on_report):
                self._outcome.set_result(self._work())
        except Exception as error:
            self._outcome.set_exception(error)
        finally:
            self._our_turn.release()

    def _on_report(self, share: float) -> None:
        self.share = max(self.share, share)
        if time.perf_counter() > self._deadline:
            self._our_turn.release()
            self._wait_for_turn()

    def _wait_for_turn(self) -> None:
        self._its_turn.acquire()
        if self._cancelled:
            raise CancelledError
