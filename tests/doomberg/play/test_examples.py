"""The sandbox's Ideas."""

from dataclasses import replace

import pytest

from game.doomberg.play.examples import examples, faults_of
from game.doomberg.play.headless_run import dooms, ending_of
from game.doomberg.sim.connections import without
from game.doomberg.sim.parts import PARTS

RELEASED = [
    "ramp-roll",
    "domino-run",
    "seesaw-launch",
    "staged-platforms",
    "spring-combo",
    "explosive-chain",
    "spring-into-explosive",
    "grand-finale",
]
GRAND = ["breakfast-is-served", "storming-the-keep", "launch-day"]
NEW_KINDS = [kind for kind, declared in PARTS.items() if declared.first_rules == 2 and declared.counts]


def test_the_released_ideas_come_first_and_the_grand_ones_last():
    assert list(examples())[: len(RELEASED)] == RELEASED
    assert list(examples())[-len(GRAND) :] == GRAND


@pytest.mark.parametrize("level", examples())
def test_each_dooms_the_npc_and_needs_its_key_part(level):
    assert examples()[level].key_part is not None
    assert faults_of(examples()[level]) == ()


@pytest.mark.parametrize("kind", NEW_KINDS)
def test_a_new_part_acts_in_the_idea_that_is_named_for_it(kind):
    (design,) = (example.design for level, example in examples().items() if kind in level.split("-"))
    stars = [index for index, part in enumerate(design.parts) if part.type is kind]
    is_a_link = any(link.part in stars for link in ending_of(design).story)
    assert is_a_link or not dooms(replace(design, parts=without(design.parts, stars)))


@pytest.mark.parametrize("level", GRAND)
def test_a_grand_one_runs_twelve_links_or_more(level):
    assert ending_of(examples()[level].design).links >= 12
