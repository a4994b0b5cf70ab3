"""One text file with the licence of everything in a build that is not ours."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from game.core.errors import CutawayError
from native import CHECKOUT, PACKAGING

FILE = "THIRD-PARTY-LICENCES.txt"

_IN_WHEEL = re.compile(r"[^/]+\.dist-info/(licenses/.*[^/]|(LICEN[CS]E|COPYING|NOTICE)[^/]*)")
_LEFT_OUT = "/libs/SDL2_"
"""SDL's picture, font and sound libraries."""
_RULE = "=" * 100


def gather(wheels: list[Path]) -> str:
    """Wheels carry their own. packaging/licences/ has those of Python and of what Panda3D's wheel has built in."""
    loose = [*sorted((PACKAGING / "licences").glob("*.txt")), *sorted((CHECKOUT / "assets" / "fonts").glob("*.txt"))]
    sections = [section for wheel in wheels for section in _of_wheel(wheel)]
    sections += [(file.stem, file.read_text(encoding="utf-8")) for file in loose]
    sections += [(file.parent.name, file.read_text(encoding="utf-8")) for file in _of_assets()]
    preface = (PACKAGING / "licences" / "preface").read_text(encoding="utf-8")
    return preface + "".join(f"\n{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)


def _of_assets() -> list[Path]:
    return sorted((CHECKOUT / "assets").glob("*/LICENSE.txt"))


def _of_wheel(wheel: Path) -> Iterator[tuple[str, str]]:
    package, version = wheel.name.split("-")[:2]
    with zipfile.ZipFile(wheel) as archive:
        names = sorted(name for name in archive.namelist() if _IN_WHEEL.fullmatch(name) and _LEFT_OUT not in name)
        if not names:
            raise CutawayError(f"{wheel.name} carries no licence")
        for name in names:
            yield f"{package} {version}: {name.partition('/')[2]}", archive.read(name).decode(errors="replace")
