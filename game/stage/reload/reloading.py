"""Brings the running game up to date with data files that have changed."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from game.core.paths import forget_data, shipped_root
from game.stage.assets.models.library import SUFFIXES, model_file
from game.stage.render.baked import Baked
from game.stage.render.layer import Layer
from game.stage.shaders.values import FILE as VALUES_FILE
from game.stage.stage import Stage
from game.stage.widgets.button import Button

_PICTURES = (".png", ".jpg", ".jpeg")


def reload_data(stage: Stage, names: Iterable[str], *, afresh: bool = False) -> None:
    """Given names such as `shaders/paper.frag`. It restarts no level.

    `afresh` is for a change of mods: a broken file then gives way to ours, and not to the last good one.
    """
    by_folder: dict[str, list[PurePosixPath]] = {}
    for name in names:
        folder, _, rest = name.partition("/")
        by_folder.setdefault(folder, []).append(PurePosixPath(rest))
    if files := by_folder.get("shaders"):
        _reload_shaders(stage, files, afresh)
    if files := by_folder.get("models"):
        _reload_models(stage, files, afresh)
    if by_folder.keys() & {"assets", "levels"}:
        _forget_data(stage)
    if files := by_folder.get("assets"):
        _reload_assets(stage, files, afresh)
    if by_folder.keys() & ({"models", "assets", "levels"} if afresh else {"models", "assets"}):
        with stage.context.shaders.faults.reporting("screen"):
            stage.screen.reload()
        stage.context.bakes += 1  # so that a canvas which is drawn only when its subject changes is drawn again
        _paint_again(stage.root)


def _reload_shaders(stage: Stage, files: list[PurePosixPath], afresh: bool) -> None:
    shaders = stage.context.shaders
    if any(file.name == VALUES_FILE for file in files):
        shaders.reload_values()
    shaders.reload(pictures=afresh or any(file.suffix.lower() in _PICTURES for file in files), afresh=afresh)


def _reload_models(stage: Stage, files: list[PurePosixPath], afresh: bool) -> None:
    models = stage.context.models
    names = {str(file.with_suffix("")) for file in files if file.suffix in SUFFIXES}
    if any(file.suffix not in SUFFIXES for file in files):  # a buffer or picture that any artist's model may name
        waiting = [key[1] for key in stage.context.shaders.faults if isinstance(key, tuple) and key[0] == "model"]
        names |= {
            name for name in (*models, *waiting) if not model_file(name).is_relative_to(shipped_root() / "models")
        }
    for name in sorted(names):
        if afresh:
            models.forget(name)
            stage.context.shaders.faults.pop(("model", name), None)
        else:
            models.reload(name)


def _reload_assets(stage: Stage, files: list[PurePosixPath], afresh: bool) -> None:
    for sheet in {file.stem.removesuffix("-large") for file in files if file.parts[0] == "sprites"}:
        if afresh:
            stage.context.sprites.forget(sheet)
        stage.context.sprites.reload(sheet)
    if any(file.parts[0] not in ("sprites", "fonts") for file in files):
        stage.mixer.forget()


def _forget_data(stage: Stage) -> None:
    """What is still broken is reported again as it is next read."""
    faults = stage.context.shaders.faults
    for key in [key for key in faults if isinstance(key, tuple) and key[0] == "data"]:
        del faults[key]
    forget_data()


def _paint_again(layer: Layer) -> None:
    if isinstance(layer, Baked):
        layer.rebake()
    elif isinstance(layer, Button):
        layer.repaint()
    for child in layer.children:
        _paint_again(child)
