"""Remakes the replay that Doomberg's named scenes are reached by."""

from game.core.paths import shipped_root
from game.core.round import Round
from game.core.storage import write_document
from game.doomberg.play.examples import examples
from game.doomberg.play.rules import RULES, setup_of


def main() -> None:
    played = Round(RULES, setup_of(examples()["grand-finale"].design))
    played.run()
    path = shipped_root() / "levels" / "doomberg" / "replays" / "grand-finale.json"
    write_document(path, played.replay().as_data(), keep_previous=False)


if __name__ == "__main__":
    main()
