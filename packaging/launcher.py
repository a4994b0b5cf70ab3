"""What a native build runs first: it smooths over each system's habits, then starts the game."""

import contextlib
import io
import multiprocessing
import os
import sys

UTF8_LOCALE = "C.UTF-8"


def restart_in_utf8() -> None:
    """Under the C locale, as in an empty environment, a frozen Python cannot open a path with non-ASCII letters."""
    if sys.getfilesystemencoding() != "utf-8" and os.environ.get("LC_ALL") != UTF8_LOCALE:
        os.execve("/proc/self/exe", sys.argv, {**os.environ, "LC_ALL": UTF8_LOCALE})


def return_to_callers_folder() -> None:
    """The bundle starts in its own Resources folder, but a file named in a terminal is relative to the shell's."""
    with contextlib.suppress(KeyError, OSError):
        os.chdir(os.environ["PWD"])


def play() -> int:
    from game.cli.main import main  # only now, since the locale must be right before a library loads
    from game.core.paths import shipped_root

    sys.path.append(str(shipped_root()))  # where crossfiledialog lies, as source that a player may replace
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return main()


def play_without_console() -> int:
    """Cutaway.exe has nowhere to print, so the reason that it stopped goes into a message box."""
    sys.stdout, complaints = io.StringIO(), io.StringIO()
    sys.stderr = complaints
    status = play()
    if sys.platform == "win32" and status and complaints.getvalue():
        import ctypes

        warning_icon = 0x30
        ctypes.windll.user32.MessageBoxW(None, complaints.getvalue().removeprefix("cutaway: "), "Cutaway", warning_icon)
    return status


if sys.platform == "linux":
    restart_in_utf8()
elif sys.platform == "win32":
    multiprocessing.freeze_support()  # `cutaway check` starts its workers through this program
elif sys.platform == "darwin":
    return_to_callers_folder()
sys.exit(play_without_console() if sys.stderr is None else play())
