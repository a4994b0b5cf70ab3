"""Shows what an artist saves without a restart. A broken file is reported, and its last good version stays."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import DATA_FOLDERS, data_roots, keep_last_good_data
from game.stage.listener import StageListener
from game.stage.reload.reloading import reload_data
from game.stage.reload.watch import Watch
from game.stage.screen import GameScreen
from game.stage.stage import Stage

_POLL_S, _ASSETS_POLL_S = 0.02, 0.15
"""Most of the files are sounds, and looking at them all takes half a frame."""
_ASSETS = "assets"
_LEVELS = "levels"


class LiveFiles(StageListener):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._faults = stage, stage.context.shaders.faults
        self._followed: dict[Path, Callable[[], object]] = {}
        self._roots: list[Path] = []
        self._follow_roots()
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
        self._follow_roots()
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

    def _follow_roots(self) -> None:
        """Mods come and go while it runs."""
        if (roots := data_roots()) != self._roots:
            self._roots = roots
            folders = [root / folder for root in roots for folder in DATA_FOLDERS if folder != _ASSETS]
            self._watch = Watch([*folders, *self._followed])
            self._assets = Watch([root / _ASSETS for root in roots])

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
        reload_data(self._stage, names.values())
        if levels := [path for path, name in names.items() if name.startswith(_LEVELS)]:
            reopen = next(filter(None, map(self._followed.get, levels)), partial(self.restart, levels))
            with self._faults.reporting("restart"):
                reopen()
        for name in names.values():
            self._stage.trace("reloaded", file=name, ok=not self._faults.errors())

    def _restart_game(self, saved: list[Path]) -> None:
        screen = self._stage.screen
        if isinstance(screen, GameScreen):
            games = {Path(_name_of(path)).parts[1] for path in saved}
            if screen.round is None or screen.round.rules.game in games:
                screen.restart()

    def _report_data(self, error: FileError) -> None:
        self._faults["data", error.source] = error


def _name_of(path: Path) -> str:
    """Such as `shaders/paper.frag`."""
    for root in data_roots():
        if any(path.is_relative_to(root / folder) for folder in DATA_FOLDERS):
            return path.relative_to(root).as_posix()
    return f"{_LEVELS}/{path.name}"
