"""Remakes the replays that Doomberg's named scenes are reached by."""

from game.core.paths import shipped_root
from game.core.round import Round
from game.core.storage import write_document
from game.doomberg.play.examples import examples
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.rules import RULES, setup_of


def main() -> None:
    puzzle = campaign()["handle-with-care"]
    setups = {
        "grand-finale": setup_of(examples()["grand-finale"].design),
        "handle-with-care": setup_of(puzzle.design(puzzle.solution), puzzle.limit_s),
    }
    for name, setup in setups.items():
        played = Round(RULES, setup)
        played.run()
        path = shipped_root() / "levels" / "doomberg" / "replays" / f"{name}.json"
        write_document(path, played.replay().as_data(), keep_previous=False)


if __name__ == "__main__":
    main()
