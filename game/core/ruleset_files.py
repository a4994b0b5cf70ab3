"""Finds and reads the file of a game's ruleset."""

from game.core.files import Document, read_document
from game.core.mods.levels import FIRST_RULES_ALIASES
from game.core.paths import data_path
from game.core.rulesets import FIRST_RULES


def ruleset_document(game: str, number: int) -> Document:
    alias = data_path(f"levels/{game}/{FIRST_RULES_ALIASES[game]}")
    if number == FIRST_RULES and alias.exists():
        return read_document(alias)
    return read_document(data_path(f"levels/{game}/rules/{number}.toml"))
