"""What the lab can show: a scene, a player's file, a level, or one effect on a swatch."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game import catalog
from game.core import replay
from game.core.clock import TICK_S
from game.core.errors import CutawayError
from game.core.files import read_document
from game.core.paths import data_files
from game.core.stored_round import StoredRound
from game.lab.swatch import Swatch
from game.shell.app import App
from game.shell.scenes import Scene, find_scene, open_save, scenes

_OPEN_ENDED_S = 24.0
_AFTERMATH_S = 4.0


@dataclass(frozen=True)
class Subject:
    name: str
    open: Callable[[App], object]
    moment_s: float | None = None
    """Where the lab first shows it, paused. Without one, it plays."""
    length_s: float = _OPEN_ENDED_S
    file: Path | None = None

    def paused_at(self, seconds: float | None) -> "Subject":
        return self if seconds is None else replace(self, moment_s=seconds, length_s=max(self.length_s, seconds))


def effects() -> list[str]:
    return [path.stem for path in data_files("shaders", "*.frag")]


def find_subject(name: str) -> Subject:
    if name not in scenes():
        if name in effects():
            return Subject(name, lambda app: _show_swatch(app, name))
        game, _, level = name.partition("/")
        if game in catalog.GAMES and catalog.GAMES[game].rules().has_level(level):
            return level_subject(catalog.GAMES[game], level)
        if not Path(name).is_file():
            raise CutawayError(f'there is no scene, effect, level or file "{name}"; `cutaway lab --list` names them')
    return _scene_subject(find_scene(name))


def level_subject(game: catalog.Game, level: str) -> Subject:
    return Subject(f"{game.name}/{level}", lambda app: app.open_game(game, level))


def _show_swatch(app: App, effect: str) -> None:
    app.game = None
    app.stage.context.shaders.set_scope("")
    app.stage.screens.show(lambda: Swatch(app.stage, effect))


def _open_file(app: App, path: Path) -> None:
    document = read_document(path)
    if document.format == replay.FORMAT:
        app.watch(StoredRound(catalog.game_of(document).rules(), replay.decode_replay(document), document.source))
    else:
        app.open_document(document)


def _scene_subject(scene: Scene) -> Subject:
    if not scene.file:
        return Subject(scene.name, App.to_hub)
    if scene.saved_as:
        return Subject(scene.name, lambda app: open_save(app, scene))
    path = Path(scene.file)
    document = read_document(path)
    catalog.round_of(document)  # a bad file is refused before a window opens
    ticks = replay.decode_replay(document).ticks if document.format == replay.FORMAT else None
    length_s = max(_OPEN_ENDED_S if ticks is None else ticks * TICK_S + _AFTERMATH_S, scene.seconds + _AFTERMATH_S)
    return Subject(scene.name, lambda app: _open_file(app, path), scene.seconds, length_s, path)
