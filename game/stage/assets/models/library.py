"""The models in use, by name. An artist's that cannot be used gives way to ours, and is reported."""

from collections.abc import Callable
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import data_roots, shipped_root
from game.stage.assets.models.model import Model, load_model
from game.stage.assets.prefetch import Prefetcher
from game.stage.assets.texture_transfer import TextureTransfer
from game.stage.reload.broken_files import BrokenFiles

SUFFIXES = (".glb", ".gltf")


def model_file(name: str) -> Path:
    files = (root / "models" / f"{name}{suffix}" for root in data_roots() for suffix in SUFFIXES)
    return next((file for file in files if file.exists()), _shipped_file(name))


def _shipped_file(name: str) -> Path:
    return shipped_root() / "models" / f"{name}.glb"


class Models(dict[str, Model]):
    """Models by their path under models/, without `.glb`. Each loads when it is first asked for."""

    def __init__(self, faults: BrokenFiles, transfer: TextureTransfer | None = None) -> None:
        super().__init__()
        self._faults = faults
        self._transfer = transfer or TextureTransfer()
        self._large = False
        self._files = Prefetcher(lambda path: load_model(path, large=self._large))
        self._prefetched: set[str] = set()

    def set_large(self, large: bool) -> None:
        """Whether the window has so many pixels that it needs every texture whole."""
        self._large = large
        for name in [name for name, model in self.items() if large and model.halved]:
            self.forget(name)

    def prefetch(self, *names: str) -> None:
        """Starts reading models that will soon be drawn. Ours is read even if it is replaced, to compare with."""
        for name in names:
            if name not in self:
                self._prefetched.add(name)
                self._files.start(_shipped_file(name))

    def forget(self, name: str) -> None:
        """Frees a model that will not be drawn for a good while."""
        self.pop(name, None)
        self._prefetched.discard(name)
        self._files.drop(_shipped_file(name))

    def keep_only(self, wanted: Callable[[str], bool]) -> None:
        """Forgets the other models. Call it between taking one scene down and putting up the next."""
        if not self._faults:  # or an artist would lose the last good version of a broken file
            for name in [name for name in (*self, *self._prefetched) if not wanted(name)]:
                self._transfer.release(self[name].textures if name in self else ())
                self.forget(name)

    def reload(self, name: str) -> None:
        """If its file has been broken, the last good one stays."""
        if not (name in self or model_file(name).exists()):
            self._faults.pop(("model", name), None)
            return
        try:
            self[name] = self._read(name, self.get(name))
        except FileError as error:
            self._faults["model", name] = error

    def __missing__(self, name: str) -> Model:
        self[name] = self._read(name, None)
        self._transfer.send_now(self[name].textures)
        return self[name]

    def _read(self, name: str, last_good: Model | None) -> Model:
        path, shipped = model_file(name), _shipped_file(name)
        self._faults.pop(("model", name), None)
        ours = self._files.take(shipped) if shipped.exists() or path == shipped else None
        if ours and path == shipped:
            return ours
        try:
            model = load_model(path, large=self._large, replaces=ours)
        except FileError as error:
            if not (usable := last_good or ours):
                raise
            self._faults["model", name] = error
            return usable
        if model.note:
            self._faults["model", name] = model.note
        return model
