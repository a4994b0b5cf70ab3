"""Paths as a desktop hands them to us, and showing a file on that desktop."""

import os
import re
import subprocess
import sys
from pathlib import Path

_FILE_ADDRESS = re.compile(r"file:(?://(?:localhost)?)?(/[^\r\n]*)", re.IGNORECASE)
_QUOTES = "\"'“”‘’`"


def path_in(text: str) -> Path:
    r"""The path that is meant: as it stands, in quotes, as a `file://` address, from `~`, or with `\ ` for a space."""
    bare = text.strip().strip(_QUOTES)
    readings = [text, bare, re.sub(r"\\(\W)", r"\1", bare.replace("'\\''", "'"))]
    if address := _FILE_ADDRESS.search(bare):
        from urllib.request import url2pathname  # it brings http and ssl, which would slow every launch

        readings = [text, url2pathname(address[1])]
    # These two, unlike pathlib's, have an answer for any text at all.
    readings += [os.path.expanduser(reading) for reading in readings[1:] if "\0" not in reading]  # noqa: PTH111
    found = next((reading for reading in readings if os.path.exists(reading)), None)  # noqa: PTH110
    return Path(found or readings[1])


def our_command(*arguments: str) -> list[str]:
    """What starts this program again, from a native build or from Python."""
    return [sys.executable, *(() if getattr(sys, "frozen", False) else ("-m", "game")), *arguments]


def show_in_folder(path: Path) -> bool:
    """Opens the desktop's file manager at a file or folder. Says whether there is one to ask."""
    path = path.absolute()
    if sys.platform == "win32":
        command = ["explorer", str(path)] if path.is_dir() else ["explorer", "/select,", str(path)]
    elif sys.platform == "darwin":
        command = ["open", str(path)] if path.is_dir() else ["open", "-R", str(path)]
    else:
        command = ["xdg-open", str(path if path.is_dir() else path.parent)]
    try:
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False
    return True
