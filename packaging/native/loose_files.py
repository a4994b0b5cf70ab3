"""What is copied out of wheels as it is, because the freezer would not carry it or must not."""

import zipfile
from pathlib import Path

from game.stage.input.sdl import IN_WHEEL, LIBRARY_FILES
from native.platforms import Platform

REPLACEABLE_PACKAGE = "crossfiledialog"
"""Its licence, the LGPL, lets a player swap in their own. So it ships as source, and is not frozen."""
_PYTHON_NAMES = {"linux": "linux", "windows": "win32", "macos": "darwin"}


def add_sdl(wheels: list[Path], platform: Platform, folder: Path) -> None:
    """SDL itself, without the picture, font and sound libraries that its wheel holds too."""
    system = _PYTHON_NAMES[platform.system]
    with _open(wheels, "pysdl2_dll") as wheel:
        code = wheel.read(f"sdl2dll/dll/{IN_WHEEL[system]}")
    (folder / LIBRARY_FILES[system]).write_bytes(code)


def add_replaceable_package(wheels: list[Path], folder: Path) -> None:
    with _open(wheels, REPLACEABLE_PACKAGE) as wheel:
        wheel.extractall(folder, [name for name in wheel.namelist() if name.startswith(f"{REPLACEABLE_PACKAGE}/")])


def _open(wheels: list[Path], package: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(next(wheel for wheel in wheels if wheel.name.startswith(f"{package}-")))
