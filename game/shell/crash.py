"""Runs the app, and survives an error that nobody foresaw: it keeps a log, the round and the player's work."""

import contextlib
import math
import platform
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game import __version__
from game.core.errors import CutawayError, FileError
from game.core.round import Round
from game.core.storage import write_bytes, write_document
from game.core.words import gettext
from game.shell.app import App
from game.stage.widgets.dialog import tell

_CRASH_LOOP_S = 5.0
"""A second error this soon after the first ends the program."""


def run_guarded(app: App, start: Callable[[], object]) -> int:
    """Calls `start`, plays until the player quits, and returns the exit status."""
    with app.autosave.catching_signals():
        return _run(app, start)


def _run(app: App, start: Callable[[], object]) -> int:
    last_crash, started = -math.inf, False
    while True:
        try:
            start()
            started = True
            app.stage.run()
            app.close()
            return 0
        except (KeyboardInterrupt, BrokenPipeError):
            app.close()
            raise
        except Exception as error:
            blamed = app.mods.blame(error)
            if isinstance(error, CutawayError) and not (started or blamed):
                raise
            message = _report(error, app.storage.folder, app.round, app.stage.log.data.decode(errors="replace"))
            message = blamed if blamed and isinstance(error, FileError) else f"{blamed}\n{message}".strip()
            print(f"cutaway: {message}", file=sys.stderr)
            if app.stage.options.trace:
                traceback.print_exception(error)
            app.abandon()
            app.mods.apply(app.stage)
            if (time.monotonic() - last_crash < _CRASH_LOOP_S and not blamed) or not app.stage.running:
                return 1
            last_crash, start = time.monotonic(), partial(_apologise, app, message)


def _apologise(app: App, message: str) -> None:
    app.to_hub()
    tell(app.stage.overlay, gettext("Oops!"), message)


def _report(error: Exception, folder: Path, played: Round[Any, Any, Any] | None, engine_log: str) -> str:
    """Writes the report, and returns what to tell the player."""
    log = folder / "logs" / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    heading = f"Cutaway {__version__} on {platform.platform()}, Python {platform.python_version()}\n\n"
    try:
        write_bytes(log, (heading + "".join(traceback.format_exception(error)) + engine_log).encode(errors="replace"))
    except FileError as failure:
        unwritten = gettext("Something went wrong ({error}), and the report could not be saved: {cause}.")
        return unwritten.format(error=repr(error), cause=failure.cause)
    message = gettext("Something went wrong. Your work is kept, and a report is in {folder}")
    if played:
        with contextlib.suppress(Exception):  # the round may be the very thing that is broken
            write_document(log.with_suffix(".json"), played.replay().as_data())
            message = gettext("Something went wrong. Your work is kept, and a report and a replay are in {folder}")
    return message.format(folder=log.parent)
