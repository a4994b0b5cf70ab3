"""Saves the work in progress every few seconds, and when a signal ends or suspends the program."""

import contextlib
import signal
from collections.abc import Iterator

from game.core.storage import Storage
from game.stage.listener import StageListener
from game.stage.screen import GameScreen
from game.stage.stage import Stage

EVERY_S = 5.0
_ENDING_SIGNALS = (
    "SIGTERM SIGHUP SIGQUIT SIGABRT SIGBREAK SIGUSR1 SIGUSR2 SIGALRM SIGVTALRM SIGXCPU SIGPWR SIGIO SIGSYS SIGTRAP"
)
"""Those of them that this system has. Ctrl+C arrives as an exception instead."""


class Autosave(StageListener):
    def __init__(self, stage: Stage, storage: Storage) -> None:
        self._stage, self._storage = stage, storage
        self._unsaved_s = 0.0

    def save(self) -> None:
        """Saves that have failed before are tried again too."""
        self._unsaved_s = 0.0
        with self._storage.in_background():
            if isinstance(self._stage.screen, GameScreen):
                self._stage.screen.keep_work()

    def before_present(self, dt: float) -> None:
        self._unsaved_s += dt
        if self._unsaved_s > EVERY_S and not self._storage.writing:
            self.save()

    @contextlib.contextmanager
    def catching_signals(self) -> Iterator[None]:
        """A signal ends the frame loop as Quit would. After the block, it ends the program as it would have at once."""
        caught: list[int] = []

        def end(number: int, frame: object) -> None:
            caught.append(number)
            self._stage.quit()

        handlers = dict.fromkeys(_ENDING_SIGNALS.split(), end)
        handlers["SIGTSTP"] = lambda number, frame: self._stage.later(self._suspend)
        numbers = {getattr(signal, name): handler for name, handler in handlers.items() if hasattr(signal, name)}
        # One that is ignored, as under nohup, stays so.
        ours = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
        for number in ours:
            signal.signal(number, numbers[number])
        try:
            yield
        finally:
            for number in ours:
                signal.signal(number, signal.SIG_DFL)
        if caught:
            signal.raise_signal(caught[0])

    def _suspend(self) -> None:
        self.save()
        self._storage.wait()
        signal.raise_signal(signal.SIGSTOP)
