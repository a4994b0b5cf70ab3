"""Remakes the replays that Doomberg's named scenes are reached by."""

from game.core.files import read_document
from game.core.paths import shipped_root
from game.core.replay import decode_replay
from game.core.round import Round
from game.core.storage import write_document
from game.doomberg.play.examples import examples
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.rules import RULES, setup_of

_OWN_MACHINES = ("icing-on-the-cake", "crowning-moment")
"""These are stored nowhere else, so each is run again from its own setup."""


def main() -> None:
    folder = shipped_root() / "levels" / "doomberg" / "replays"
    puzzle = campaign()["clocking-off"]
    setups = {
        "clocking-off": setup_of(puzzle.design(puzzle.solution), puzzle.limit_s),
        "grand-finale": setup_of(examples()["grand-finale"].design),
        **{name: decode_replay(read_document(folder / f"{name}.json")).setup for name in _OWN_MACHINES},
    }
    for name, setup in setups.items():
        played = Round(RULES, setup)
        played.run()
        write_document(folder / f"{name}.json", played.replay().as_data(), keep_previous=False)


if __name__ == "__main__":
    main()
