"""Fills an artist's folder with our shaders to start from."""

from pathlib import Path

from game.core.errors import FileError
from game.core.paths import DATA_FOLDERS, shipped_root
from game.core.storage import write_bytes


def missing_from(folder: Path) -> list[Path]:
    """Our shader files that a folder lacks, relative to it."""
    ours = (path for path in sorted((shipped_root() / "shaders").rglob("*")) if path.is_file())
    return [name for path in ours if not (folder / (name := path.relative_to(shipped_root()))).exists()]


def fill(folder: Path) -> int:
    """Copies what is missing and never overwrites. Returns how many files that was."""
    try:
        for data_folder in DATA_FOLDERS:
            (folder / data_folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, f"could not be made ({(error.strerror or str(error)).lower()})") from error
    names = missing_from(folder)
    for name in names:
        write_bytes(folder / name, (shipped_root() / name).read_bytes(), keep_previous=False)
    return len(names)
