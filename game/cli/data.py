"""`--data`: mods that are named on the command line."""

import atexit
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from game.core.errors import FileError, one_line
from game.core.mods import archive, manifest
from game.core.mods.contents import warnings_about
from game.core.paths import set_mods, set_overlay, shipped_root


def lay_over(places: Sequence[Path]) -> None:
    """Each lies over those before it."""
    roots = [_root_of(place) for place in reversed(places)]
    set_overlay(roots[0] if roots else None)
    set_mods(roots[1:])


def _root_of(place: Path) -> Path:
    root = place
    if not place.is_dir():
        scratch = Path(tempfile.mkdtemp(prefix="cutaway-"))
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        archive.unpack(place, root := scratch / (place.stem.strip(". ") or "mod"))
    if root.resolve() != shipped_root():
        for warning in _warnings(root, whole=root != place or (root / manifest.FILE).exists()):
            print(f"cutaway: warning: {place}: {one_line(warning)}", file=sys.stderr)
    return root


def _warnings(root: Path, *, whole: bool) -> list[str]:
    try:
        manifest.Manifest.of(root, warn_of_typos=True)
        return warnings_about(root, data_only=not whole)
    except FileError as error:
        return [str(error)]
