"""`cutaway launcher`: an entry in a Linux desktop's menu of applications."""

import argparse
import re
import sys
from pathlib import Path

import platformdirs

from game.core.errors import CutawayError
from game.core.paths import shipped_root

SUMMARY = "Add Cutaway to this Linux desktop's menu of applications."
ENTRY_FILE = "cutaway.desktop"

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Cutaway
Comment=Three hand-drawn physics games
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;LogicGame;KidsGame;
StartupWMClass=Cutaway
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out again")


def run(arguments: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise CutawayError("a launcher entry is for Linux desktops")
    path = platformdirs.user_data_path() / "applications" / ENTRY_FILE
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    try:
        if arguments.remove:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(entry(program, "%f", shipped_root() / "assets/icon.png"), encoding="utf-8")
    except OSError as error:
        raise CutawayError(f"{path}: {error.strerror}") from error
    print(path)
    return 0


def entry(program: list[str], field_code: str, icon: Path | str) -> str:
    """The desktop replaces the field code: `%f` with a file to open, and `%k` with the entry's own path."""
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"' for word in program)
    return _ENTRY.format(command=_escaped(" ".join((*quoted, field_code))), icon=_escaped(str(icon)))


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
