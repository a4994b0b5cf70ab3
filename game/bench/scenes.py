"""The slowest frames of every named scene, and of live play, where the game also saves."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from game import catalog
from game.bench.figure import Figure
from game.bench.frames import OPENING_FRAMES, frames_round, moment_of, slowest
from game.bench.rig import FrameTime, Rig
from game.core import replay
from game.core.clock import TICKS_PER_SECOND
from game.core.files import read_document
from game.shell.autosave import EVERY_S
from game.shell.scenes import reach, scenes
from game.stage.input.events import Key, Phase, Pointer

_LIVE_S = 2 * round(EVERY_S) + 1
"""Long enough for two autosaves."""


def _draw(rig: Rig, luck: random.Random) -> None:
    rig.stage.input.send(Key("e"))
    for phase, x in ((Phase.PRESS, 430), (Phase.MOVE, 660), (Phase.RELEASE, 900)):
        rig.stage.input.send(Pointer(phase, x, luck.uniform(450, 520)))


def _place_a_part(rig: Rig, luck: random.Random) -> None:
    rig.stage.input.send(Key(luck.choice("12345678")))
    _tap(rig, luck.uniform(150, 1000), luck.uniform(120, 500))


def _tap_the_basement(rig: Rig, luck: random.Random) -> None:
    _tap(rig, *luck.choice(rig.stage.screen.targets()))


def _tap(rig: Rig, x: float, y: float) -> None:
    for phase in (Phase.MOVE, Phase.PRESS, Phase.RELEASE):
        rig.stage.input.send(Pointer(phase, x, y))


_LIVE: dict[str, tuple[str, str | None, Callable[[Rig, random.Random], None]]] = {
    "drawing": ("bridge", None, _draw),
    "building": ("doomberg", None, _place_a_part),
    "plumbing": ("bruce", "restaurant-3", _tap_the_basement),
}
CASES = (*scenes(), *_LIVE)


def measure(case: str, quick: bool) -> Iterator[Figure]:
    rig = Rig()
    yield slowest(f"scenes/{case}/p99", _live(rig, case, quick) if case in _LIVE else _named(rig, case, quick))


def _named(rig: Rig, name: str, quick: bool) -> list[FrameTime]:
    scene = scenes()[name]
    if scene.file and read_document(Path(scene.file)).format == replay.FORMAT:
        return frames_round(rig, moment_of(name), quick)
    reach(rig.app, scene, 0)
    rig.frames(OPENING_FRAMES)
    return rig.frames(TICKS_PER_SECOND * (1 if quick else 4))


def _live(rig: Rig, case: str, quick: bool) -> list[FrameTime]:
    """One move a second."""
    game, level, move = _LIVE[case]
    rig.app.open_game(catalog.GAMES[game], level)
    rig.frames(OPENING_FRAMES)
    luck, frames = random.Random(1), []
    for _ in range(1 if quick else _LIVE_S):
        move(rig, luck)
        frames += rig.frames(TICKS_PER_SECOND)
    return frames
