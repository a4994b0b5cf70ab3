"""Shows what an artist saves without a restart. A broken file is reported, and its last good version stays."""

import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import DATA_FOLDERS, data_path, data_roots, forget_data, keep_last_good_data
from game.stage.assets.models.library import load_model
from game.stage.assets.sprites import Sprites
from game.stage.listener import StageListener
from game.stage.reload.watch import Watch
from game.stage.render.baked import Baked
from game.stage.render.layer import Layer
from game.stage.screen import GameScreen
from game.stage.shaders.values import FILE as VALUES_FILE
from game.stage.stage import Stage
from game.stage.text.layout import set_text, text_width
from game.stage.widgets.button import Button

_POLL_S, _ASSETS_POLL_S = 0.02, 0.15
"""Most of the files are sounds, and looking at them all takes half a frame."""
_ASSETS = "assets"
_LEVELS = "levels"


class LiveFiles(StageListener):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._faults = stage, stage.context.shaders.faults
        self._watch = Watch([root / folder for root in data_roots() for folder in DATA_FOLDERS if folder != _ASSETS])
        self._assets = Watch([root / _ASSETS for root in data_roots()])
        self._followed: dict[Path, Callable[[], object]] = {}
        self._polled_s = self._assets_polled_s = time.monotonic()
        self._half_done: list[Path] = []
        self.reloads = 0
        """How many saves have been dealt with in full."""
        self.restart: Callable[[list[Path]], object] = self._restart_game
        """Starts the level again, given the level files that were saved."""
        stage.broken_file_note.prepare()
        stage.listen(self)
        keep_last_good_data(self._report_data)

    def follow(self, file: Path, reopen: Callable[[], object]) -> None:
        """Also watches a level or design of the artist's own, wherever it is."""
        self._followed[file.resolve()] = reopen
        self._watch.add(file.resolve())

    def poll(self) -> None:
        """Deals with everything that has been saved, at once."""
        self._reload([*self._half_done, *self._watch.saved(), *self._assets.saved()])

    def before_present(self, dt: float) -> None:
        now_s = time.monotonic()
        if self._half_done:
            self._reload(self._half_done)
        elif now_s - self._polled_s >= _POLL_S:
            saved, self._polled_s = self._watch.saved(), now_s
            if not saved and now_s - self._assets_polled_s >= _ASSETS_POLL_S:
                saved, self._assets_polled_s = self._assets.saved(), now_s
            if self._show_one_shader_first(saved):
                self._half_done = saved
            else:
                self._reload(saved)

    def _show_one_shader_first(self, saved: list[Path]) -> bool:
        """An include can reach more programs than a driver compiles in a blink, so the most used gets a frame first."""
        shaders = self._stage.context.shaders
        if all(path.suffix == ".frag" or not _name_of(path).startswith("shaders/") for path in saved):
            return False
        outdated = shaders.outdated()
        batches = self._stage.root.node.find_all_matches("**/+GeomNode")
        uses = Counter(batch.name for batch in batches if batch.name in outdated and not batch.is_hidden())
        if len(outdated) < 2 or not uses:
            return False
        shaders.reload(only=uses.most_common(1)[0][0])
        return True

    def _reload(self, saved: list[Path]) -> None:
        if not saved:
            return
        self._half_done = []
        self.reloads += 1
        names = {path: _name_of(path) for path in saved}
        self._reload_shaders(_under("shaders/", names))
        art = self._reload_models(_under("models/", names)) | self._reload_assets(_under("assets/", names))
        if art:
            with self._reporting("screen"):
                self._stage.screen.reload()
            _paint_again(self._stage.root)
        if levels := [path for path, name in names.items() if name.startswith(_LEVELS)]:
            self._forget_data()
            reopen = next(filter(None, map(self._followed.get, levels)), partial(self.restart, levels))
            with self._reporting("restart"):
                reopen()
        for name in names.values():
            self._stage.trace("reloaded", file=name, ok=not self._faults)

    def _reload_shaders(self, names: list[str]) -> None:
        shaders = self._stage.context.shaders
        if VALUES_FILE in names:
            shaders.reload_values()
        if names:
            shaders.reload(pictures=any(name.lower().endswith(".png") for name in names))

    def _reload_models(self, names: list[str]) -> bool:
        models = [name.removesuffix(".glb") for name in names if name.endswith(".glb")]
        for name in models:
            with self._reporting(("model", name)):
                self._stage.context.models[name] = load_model(data_path(f"models/{name}.glb"))
        return bool(models)

    def _reload_assets(self, names: list[str]) -> bool:
        pictures = [Path(name) for name in names if name.startswith(("sprites/", "fonts/"))]
        for sheet in {path.stem.removesuffix("-large") for path in pictures if path.parent.name == "sprites"}:
            with self._reporting(("sheet", sheet)):
                self._reload_sheet(sheet)
        if names:
            self._forget_data()
        if len(names) > len(pictures):
            self._stage.mixer.forget()
        return bool(names)

    def _reload_sheet(self, sheet: str) -> None:
        sprites, fresh = self._stage.context.sprites, Sprites()
        fresh.large = sprites.large
        if in_use := next((name for name in sprites if name.startswith(f"{sheet}/")), None):
            fresh[in_use]  # asking for one loads them all
            sprites.update(fresh)

    def _restart_game(self, saved: list[Path]) -> None:
        screen = self._stage.screen
        if isinstance(screen, GameScreen):
            games = {Path(_name_of(path)).parts[1] for path in saved}
            if screen.round is None or screen.round.rules.game in games:
                screen.restart()

    def _forget_data(self) -> None:
        """What is still broken is reported again as it is next read."""
        for key in [key for key in self._faults if isinstance(key, tuple) and key[0] == "data"]:
            del self._faults[key]
        forget_data()
        set_text.cache_clear()
        text_width.cache_clear()

    def _report_data(self, error: FileError) -> None:
        self._faults["data", error.source] = error

    @contextlib.contextmanager
    def _reporting(self, key: object) -> Iterator[None]:
        self._faults.pop(key, None)
        try:
            yield
        except FileError as error:
            self._faults[key] = error


def _name_of(path: Path) -> str:
    """Such as `shaders/paper.frag`."""
    for root in data_roots():
        if any(path.is_relative_to(root / folder) for folder in DATA_FOLDERS):
            return path.relative_to(root).as_posix()
    return f"{_LEVELS}/{path.name}"


def _under(folder: str, names: dict[Path, str]) -> list[str]:
    return [name.removeprefix(folder) for name in names.values() if name.startswith(folder)]


def _paint_again(layer: Layer) -> None:
    if isinstance(layer, Baked):
        layer.rebake()
    elif isinstance(layer, Button):
        layer.repaint()
    for child in layer.children:
        _paint_again(child)
