"""The save behind the van's scene: a profile that `planner` has earned, shift by shift."""

import json
import tempfile
from pathlib import Path

from game.bruce.play.bots.planner import Planner
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import RULES
from game.bruce.sim.modes import Mode
from game.bruce.view.menus.van.body import BRUCE_X
from game.bruce.view.menus.van.shelves import cubbies
from game.core.paths import data_path
from game.core.round import Round
from game.core.storage import Storage, write_bytes
from game.stage.geometry import Point

_SAVE, _FILE = "bruce/profiles.json", "examples/van.json"
_SHIFTS_IN_A_PLACE, _SEEDS = 3, range(1, 40)
_WANTED = {"duck", "car", "chicken", "teddy", "robot"}
_VAN_ON_THE_MAP, _OVER_HIS_HAT = (236, 370), (BRUCE_X, 250)


def _earn(profiles: Profiles) -> None:
    """Each place's first shifts are played, and its third again until it has given up what the scene needs."""
    for name in campaign().shifts:
        board, number = shipped_board(name), int(name.rpartition("-")[2])
        for seed in _SEEDS if number <= _SHIFTS_IN_A_PLACE else ():
            played = Round.of(RULES, RULES.played_by(Planner(), board, seed))
            played.run()
            assert played.current.report
            profiles.record(name, played.current.report)
            missing = _WANTED.intersection(board.level.building.finds).difference(profiles.current.finds)
            if number < _SHIFTS_IN_A_PLACE or not missing:
                break


def write_scene() -> str:
    """Writes the save, and gives its entry for scenes.toml."""
    with tempfile.TemporaryDirectory() as home:
        profiles = Profiles(Storage(Path(home)))
        profiles.set_mode(Mode.PLUMBER)
        _earn(profiles)
        profiles.wear("pirate")
        write_bytes(data_path(f"levels/bruce/{_FILE}"), (Path(home) / _SAVE).read_bytes(), keep_previous=False)
    at = {name: area.centre for name, area in cubbies().items()}
    hidden = next(name for name in reversed(at) if name not in profiles.current.finds and at[name][0] < 900)
    gestures: list[list[Point]] = [[_VAN_ON_THE_MAP], [at["duck"], *[_OVER_HIS_HAT] * 3], [at[hidden]], [at["car"]]]
    points = [[[round(x), round(y)] for x, y in gesture] for gesture in gestures]
    entry = {"name": "bruce-van", "file": _FILE, "seconds": 1.4, "saved_as": _SAVE, "gestures": points}
    return "\n[[scene]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in entry.items())
