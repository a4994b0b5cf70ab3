"""The staged moments, and what clogs cough up."""

from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.keepsakes import FINDS
from game.bruce.sim import events
from game.bruce.sim.level.file import Cause
from game.bruce.sim.places import Building
from game.bruce.sim.shift import Shift
from tests.bruce.drawn import (
    KITCHEN,
    LINE,
    TOILET,
    board_from,
    finish,
    only,
    plunge,
    shift_from,
    shut,
    until,
    wait,
    wrench,
)

CLOGS = dict.fromkeys([(11, 1), (12, 1), (14, 1)], "C")


def test_the_soil_stack_letting_go_is_a_brown_alert_and_clean_water_is_not():
    shift = shift_from(TOILET, {(7, 2): "J"}, cues=[(30, Cause.SEWAGE)])
    assert until(shift, events.BrownAlert).at == (7, 2)
    assert not only(events.BrownAlert, wait(shift_from(LINE, {(4, 1): "2"}), 100))


def test_the_moment_is_a_second_leak_springing_while_he_is_busy_with_a_repair():
    branches = """
        ......1.2
        ....┌V┘.│
        MV──┴───┘
    """
    shift = shift_from(branches, {(6, 1): "3", (2, 2): "1", (7, 2): "T"}, cues=[(30, Cause.BODGE)])
    finish(shift, shut((5, 1)))
    until(shift, events.Warned)
    wait(shift, 4)
    happened = finish(shift, wrench((6, 1)))
    assert [moment.at for moment in only(events.TheMoment, happened)] == [(7, 2)]
    assert only(events.LeakFixed, happened)


def test_the_spinny_chair_comes_once_as_the_flood_passes_sixty():
    shift = shift_from(LINE, {(4, 1): "3"})
    until(shift, events.MaxChaos)
    assert 60 <= shift.snapshot().flood < 61
    assert not only(events.MaxChaos, wait(shift, 60))


def found_on(seed, owned=()):
    shift = Shift(board_from(KITCHEN, CLOGS), seed, owned=owned)
    return [event.find for event in only(events.Found, finish(shift, *map(plunge, CLOGS)))]


def test_a_cleared_clog_sometimes_coughs_up_one_of_its_buildings_finds():
    hauls = [found_on(seed) for seed in range(25)]
    assert {len(haul) for haul in hauls} == {0, 1, 2}
    assert {find for haul in hauls for find in haul} == set(Building.GRANNY.finds)


def test_what_the_van_lacks_comes_up_first():
    *owned, lacking = Building.GRANNY.finds
    assert {haul[0] for seed in range(8) if (haul := found_on(seed, owned))} == {lacking}


def test_there_are_thirty_finds_and_each_building_has_a_shift_with_clogs_to_hide_them_in():
    levels = (shipped_board(name).level for name in campaign().shifts)
    assert len(FINDS) == 30
    assert {level.building for level in levels if level.director.clog or level.director.trap} == set(Building)
