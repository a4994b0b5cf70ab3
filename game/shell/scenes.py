"""Named moments, each reached by playing a stored replay, or opening a stored save, in the real game."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.core.errors import CutawayError
from game.core.files import read_document
from game.core.paths import data_path
from game.core.storage import write_bytes
from game.stage.geometry import Point
from game.stage.input.events import Phase, Pointer

if TYPE_CHECKING:
    from game.shell.app import App
    from game.stage.stage import Stage

_BEFORE_GESTURE_S, _STEP_OF_GESTURE_S = 0.5, 0.15
_APPROACH = ((20.0, 2.0), (4.0, 0.2))
"""Until so many seconds before a scene, frames are so long. The rest is at full rate, so that particles look right."""


@dataclass(frozen=True)
class Scene:
    name: str
    file: str
    """A replay, drawing, design or level. Nothing, for the hub."""
    seconds: float
    saved_as: str = ""
    """If the file is a save, its place in the player's folder, which begins with its game's name."""
    gestures: tuple[tuple[Point, ...], ...] = ()
    """Taps and drags on the page, made before `seconds` begin."""


@dataclass(frozen=True)
class _SceneList:
    scene: tuple[Scene, ...]


def scenes() -> dict[str, Scene]:
    found = {"hub": Scene("hub", "", 2.0)}
    for game in catalog.GAMES:
        path = data_path(f"levels/{game}/scenes.toml")
        listed = (
            read_document(path).decode(_SceneList, "cutaway.scenes", 1, warn_of_typos=True) if path.exists() else None
        )
        for scene in listed.scene if listed else ():
            found[scene.name] = replace(scene, file=str(data_path(f"levels/{game}/{scene.file}")))
    return found


def find_scene(name: str) -> Scene:
    """A scene by its name, or the start of a file."""
    if scene := scenes().get(name):
        return scene
    if not Path(name).is_file():
        raise CutawayError(f'there is no scene or file "{name}"; `cutaway shot --list` names the scenes')
    return Scene(Path(name).stem, name, 1.0)


def reach(app: "App", scene: Scene, seconds: float | None = None) -> None:
    """Opens a scene and plays up to its moment, or to another."""
    if scene.saved_as:
        open_save(app, scene)
        for gesture in scene.gestures:
            _make(app.stage, gesture)
    elif scene.file:
        app.open_file(Path(scene.file))
    else:
        app.to_hub()
    play_on(app.stage, scene.seconds if seconds is None else seconds)


def open_save(app: "App", scene: Scene) -> None:
    """It overwrites the app's own save, so the app must have a scratch folder."""
    write_bytes(app.storage.folder / scene.saved_as, Path(scene.file).read_bytes())
    app.open_game(catalog.GAMES[scene.saved_as.partition("/")[0]])


def _make(stage: "Stage", gesture: tuple[Point, ...]) -> None:
    stage.skip(_BEFORE_GESTURE_S)
    moves = [(Phase.MOVE, point) for point in gesture]
    for phase, point in ((Phase.PRESS, gesture[0]), *moves, (Phase.RELEASE, gesture[-1])):
        stage.input.send(Pointer(phase, *point))
        stage.skip(_STEP_OF_GESTURE_S)


def play_on(stage: "Stage", seconds: float) -> None:
    for left_s, frame_s in _APPROACH:
        if seconds > left_s:
            stage.skip(seconds - left_s, frame_s)
            seconds = left_s
    stage.skip(seconds)
