"""Lays the mods that are on over the running game, and switches off one that breaks it."""

import atexit
import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from game.core.errors import CutawayError, FileError
from game.core.mods.contents import names_in
from game.core.mods.library import Mod, ModLibrary, ModSource
from game.core.paths import DATA_FOLDERS, mod_roots, set_mods
from game.core.storage import Storage
from game.core.words import gettext
from game.stage.listener import StageListener
from game.stage.reload.reloading import reload_data
from game.stage.stage import Stage

_ON_TRIAL = "cache/starting-with-mods"
"""It exists from a start with mods until the game has drawn a few frames. If it is found, that start hung or died."""
_TRIAL_FRAMES = 5

_Stamps = dict[str, tuple[Path, int, int]]


class ActiveMods(StageListener):
    def __init__(self, storage: Storage, more_sources: Sequence[ModSource] = (), *, wanted: bool = True) -> None:
        self._storage, self._wanted = storage, wanted
        self.library = ModLibrary(storage, more_sources)
        self.on_languages: Callable[[set[str]], object] = lambda codes: None
        """Hears of the languages whose catalogues have changed."""
        self._named = mod_roots()
        """Those on the command line, which lie over the player's."""
        self._stamps: _Stamps = {}
        self._suspects: list[Mod] = []
        self._trial_frames = 0

    def start(self) -> None:
        """Call it before the window opens, so that nothing is loaded twice."""
        if self._wanted:
            self.library.scan()
            self._suspects = _strangers(self.library) if (self._storage.folder / _ON_TRIAL).exists() else []
            for mod in self._suspects:
                self.library.switch(mod, on=False)
            self._use(self.library.roots())

    def begin_trial(self) -> None:
        """Call it once the window is open. It also tells the player of the mods that are not in use after all."""
        if self._suspects:
            message = gettext("The game did not start last time, so these mods are now off: {names}")
            self._storage.tell(message.format(names=_names(self._suspects)))
        for mod in self.library.mods:
            if mod.problem and self.library.is_on(mod):
                message = gettext("The mod “{name}” cannot be used: {cause}")
                self._storage.tell(message.format(name=mod.manifest.name, cause=mod.problem))
        self._end_trial()
        if _strangers(self.library):
            with contextlib.suppress(OSError):
                (self._storage.folder / _ON_TRIAL).parent.mkdir(parents=True, exist_ok=True)
                (self._storage.folder / _ON_TRIAL).touch()
            self._trial_frames = _TRIAL_FRAMES
            atexit.register(self._end_trial)

    def apply(self, stage: Stage) -> None:
        """Shows what has changed since the last call: in the choice of mods, or in their files."""
        if self._wanted and (changed := self._use(self.library.roots())):
            reload_data(stage, changed, afresh=True)
            self.on_languages({Path(name).stem for name in changed if name.startswith("assets/languages/")})

    def close(self, stage: Stage) -> None:
        """Goes back to our own files."""
        reload_data(stage, self._use([]), afresh=True)

    def hidden_by(self, mod: Mod) -> Mod | None:
        """The first mod above it that has a file of the same name."""
        for name, (own, *_) in _stamps_of([mod.root] if mod.root else []).items():
            winner = self._stamps.get(name, (own,))[0]
            if winner != own and not name.endswith("values.json"):
                return next(
                    (other for other in self.library.mods if other.root and other.root.resolve() == winner), None
                )
        return None

    def blame(self, error: Exception) -> str:
        """Switches off the mod whose file caused an error, or else each that may have. Returns what to tell of that."""
        strangers = _strangers(self.library) if self._wanted else []
        guilty, message = [], ""
        if not isinstance(error, CutawayError):
            guilty = [mod for mod in strangers if _has_more_than_shaders(mod)]
            message = gettext("A mod may have broken the game, so these are now off: {names}")
            message = message.format(names=_names(guilty))
        for mod in strangers:
            if mod.root and isinstance(error, FileError) and Path(error.source).is_relative_to(mod.root.resolve()):
                cause = FileError(
                    Path(error.source).relative_to(mod.root.resolve()).as_posix(), error.cause, error.place
                )
                guilty = [mod]
                message = gettext("The mod “{name}” broke the game, and is now off. {cause}")
                message = message.format(name=mod.manifest.name, cause=cause)
        for mod in guilty:
            self.library.switch(mod, on=False)
        return message if guilty else ""

    def after_frame(self) -> None:
        if self._trial_frames:
            self._trial_frames -= 1
            if not self._trial_frames:
                self._end_trial()

    def _use(self, roots: Sequence[Path]) -> list[str]:
        before, self._stamps = self._stamps, _stamps_of(roots)
        changed = [name for name in before.keys() | self._stamps.keys() if before.get(name) != self._stamps.get(name)]
        if changed:
            set_mods([*self._named, *roots])
        return changed

    def _end_trial(self) -> None:
        with contextlib.suppress(OSError):
            (self._storage.folder / _ON_TRIAL).unlink()


def _strangers(library: ModLibrary) -> list[Mod]:
    return [mod for mod in library.in_use() if not mod.source.ours]


def _names(mods: Sequence[Mod]) -> str:
    return ", ".join(mod.manifest.name for mod in mods)


def _has_more_than_shaders(mod: Mod) -> bool:
    """A shader that fails gives way to ours, so it is never the cause."""
    return any(not name.startswith("shaders/") for name in _stamps_of([mod.root] if mod.root else []))


def _stamps_of(roots: Sequence[Path]) -> _Stamps:
    """For each data file, the mod that it comes from, and its time and size."""
    stamps: _Stamps = {}
    for root in (each.resolve() for each in reversed(roots)):
        with contextlib.suppress(OSError, FileError):  # it is being changed, and the next look will see it whole
            for name in names_in(root):
                if name.partition("/")[0] in DATA_FOLDERS and (root / name).exists():
                    stamps[name] = (root, (root / name).stat().st_mtime_ns, (root / name).stat().st_size)
    return stamps
