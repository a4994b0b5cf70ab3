"""The levels that mods add, and whether they have changed ours."""

import filecmp
from dataclasses import dataclass
from pathlib import Path

from game.core.errors import FileError
from game.core.mods.manifest import Manifest
from game.core.paths import cached_data, data_files, data_roots, mod_roots, shipped_root

LEVEL_FOLDERS = {"bruce": "levels/bruce/shifts", "doomberg": "levels/doomberg/puzzles"}
LEVEL_SUFFIXES = (".toml", ".json")
FIRST_RULES_ALIASES = {"bridge": "world.toml", "doomberg": "physics.toml", "bruce": "tuning.toml"}
"""The names under which a `--data` folder made for the first release holds its tuning."""
_NOT_RULES = ("replays", "examples", "scenes.toml")


@dataclass(frozen=True)
class SharedLevel:
    """It has not been read yet, and may be broken. Its mod's name and author are a player's own text."""

    path: Path
    mod: str
    author: str


def shared_levels(game: str) -> list[SharedLevel]:
    """The new shifts or puzzles of every mod that is on, for the Shared page of a game's map."""
    folder, found = LEVEL_FOLDERS[game], []
    for root in data_roots()[:-1]:
        try:
            manifest = Manifest.of(root, root.name)
        except FileError:  # the Mods page says why
            manifest = Manifest.named(root.name)
        for path in sorted((root / folder).glob("[!.]*")):
            if path.suffix.lower() in LEVEL_SUFFIXES and not (shipped_root() / folder / path.name).exists():
                found.append(SharedLevel(path, manifest.name, manifest.author))
    return found


def campaign_files(folder: str, pattern: str) -> list[Path]:
    """Like `data_files`, without those that the player's mods add: they are shared levels."""
    added = {root / folder for root in mod_roots()}
    files = data_files(folder, pattern)
    return [path for path in files if path.parent not in added or (shipped_root() / folder / path.name).exists()]


@cached_data
def rules_are_changed(game: str) -> bool:
    """Whether a mod or the overlay has put other rules or levels in the place of a game's own."""
    ours = shipped_root() / "levels" / game
    for theirs in (root / "levels" / game for root in data_roots()[:-1]):
        for path in theirs.rglob("*.*"):
            name = path.relative_to(theirs)
            original = ours / ("rules/1.toml" if name.as_posix() == FIRST_RULES_ALIASES.get(game) else name)
            if name.parts[0] not in _NOT_RULES and original.is_file() and not filecmp.cmp(path, original, False):
                return True
    return False
