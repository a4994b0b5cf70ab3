"""Remakes Bruce's shipped replays: a three-star round of each shift, and the rounds that the screenshots come from."""

from collections.abc import Callable
from pathlib import Path

from game.bruce.play.campaign import campaign, replay_path
from game.bruce.play.rules import RULES
from game.bruce.sim.scoring.grading import BEST_STARS
from game.core.errors import CutawayError
from game.core.paths import data_path
from game.core.replay import Replay
from game.core.storage import write_bytes, write_document
from tools.replays import bruce_van
from tools.replays.bruce_places import SEARCHES, best_moment

SEEDS = range(1, 101)
_RELEASED_SCENES = {"bruce-calm": 7, "bruce-chaos": 402.3, "bruce-report": 486}
"""Their rounds are under rules 1 and are never remade, so that pictures and timings compare between releases."""


def _find_round(level: str, bot: str, wanted: Callable[[Replay], bool]) -> Replay:
    for seed in SEEDS:
        if wanted(replay := RULES.bot_replay(level, bot, seed, little=False)):
            return replay
    raise CutawayError(f"{bot} never plays the round that is wanted on {level}")


def _write(path: Path, replay: Replay) -> None:
    write_document(path, replay.as_data(), keep_previous=False)


def _entry(name: str, seconds: float) -> str:
    return f'\n[[scene]]\nname = "{name}"\nfile = "replays/{name}.json"\nseconds = {seconds:g}\n'


def write_scenes() -> None:
    text = '# Written by tools/replays/bruce.py.\nformat = "cutaway.scenes"\nversion = 1\n'
    text += "".join(_entry(name, seconds) for name, seconds in _RELEASED_SCENES.items())
    for name, search in SEARCHES.items():
        replay, seconds = best_moment(search)
        _write(replay_path(name), replay)
        text += _entry(name, seconds)
    text += bruce_van.write_scene()
    write_bytes(data_path("levels/bruce/scenes.toml"), text.encode(), keep_previous=False)


def main() -> None:
    for name in campaign().shifts:
        _write(replay_path(name), _find_round(name, "planner", lambda replay: replay.outcome["stars"] == BEST_STARS))
    write_scenes()


if __name__ == "__main__":
    main()
