"""Numbered rulesets: the frozen tuning that a round is played under, kept in `levels/GAME/rules/N.toml`.

A released ruleset is never edited, so whatever a player stored still ends as it did.
"""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

FIRST_RULES = 1
NEWEST_RULES = 2

RulesNumber = Annotated[int, msgspec.Meta(ge=FIRST_RULES, le=NEWEST_RULES)]
"""The `rules` field of a file. Where it is absent, it is `FIRST_RULES`."""


def rules_in(setup: Mapping[str, Any]) -> int:
    """The ruleset that a round's setup names."""
    number: int = setup.get("rules", FIRST_RULES)
    return number


def version_for(rules: int) -> int:
    """The format version of a file under these rules. Version 1 readers ignore `rules`, and would misread it."""
    return 1 if rules == FIRST_RULES else 2
