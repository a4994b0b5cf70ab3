"""Clogs cause pressure, and pressure finds the weakest joint."""

from game.bruce.sim import events
from game.bruce.sim.level.file import Cause
from game.bruce.sim.snapshot import PressureZone
from tests.bruce.drawn import KITCHEN, LINE, finish, loop, only, plunge, shift_from, shut, until, wait

GAUGE, CLOG, RUSTY = (3, 1), (11, 1), (5, 1)


def zone_at(shift, at):
    return shift.snapshot().sections[shift.board.network.section_of[at]].zone


def next_supply_leak(shift):
    while shift.board.tiles[(leak := until(shift, events.LeakSprang)).at].iron:
        pass
    return leak


def test_a_waste_clog_backs_up_into_the_waste_above_it_and_the_supply_that_feeds_it():
    shift = shift_from(KITCHEN, {CLOG: "C"})
    zones = []
    for _ in range(3):
        zones.append(zone_at(shift, GAUGE))
        wait(shift, 7)
    assert zones == [PressureZone.GREEN, PressureZone.AMBER, PressureZone.RED]
    assert zone_at(shift, CLOG) is zone_at(shift, (9, 1)) is PressureZone.RED
    assert zone_at(shift, (0, 1)) is PressureZone.GREEN
    assert shift.snapshot().alarm


def test_a_shut_valve_raises_the_pressure_behind_it_but_less_than_a_clog():
    shift = shift_from("...1...2\nMV─┴─V─┘\n........")
    finish(shift, shut((5, 1)))
    assert not only(events.LeakSprang, wait(shift, 120))
    assert (zone_at(shift, (4, 1)), zone_at(shift, (6, 1))) == (PressureZone.AMBER, PressureZone.GREEN)


def test_sustained_pressure_pops_the_rustiest_joint():
    leak = next_supply_leak(shift_from(KITCHEN, {CLOG: "C", RUSTY: "R"}))
    assert (leak.at, leak.cause) == (RUSTY, Cause.PRESSURE)


def test_mend_the_leak_but_leave_the_clog_and_the_next_rustiest_joint_pops():
    shift = shift_from(KITCHEN, {CLOG: "C", RUSTY: "R", (2, 1): "R"})
    first = next_supply_leak(shift).at
    finish(shift, *loop(first))
    assert {first, next_supply_leak(shift).at} == {RUSTY, (2, 1)}


def test_a_clog_is_plunged_live_and_then_the_pressure_eases_and_nothing_pops():
    shift = shift_from(KITCHEN, {CLOG: "C", RUSTY: "R"})
    assert events.ClogCleared(CLOG) in finish(shift, plunge(CLOG))
    assert not only(events.LeakSprang, wait(shift, 120))
    assert zone_at(shift, GAUGE) is PressureZone.GREEN


def test_plunging_during_the_warning_saves_the_joint():
    shift = shift_from(KITCHEN, {CLOG: "C", RUSTY: "R", (11, 2): "@"})
    until(shift, events.Warned)
    happened = finish(shift, plunge(CLOG)) + wait(shift, 30)
    assert events.WarningPassed(RUSTY) in happened and not only(events.LeakSprang, happened)


def test_rust_creeps_to_the_neighbours_and_no_further():
    shift = shift_from(LINE, {RUSTY: "R"})
    before = shift.snapshot().rust
    wait(shift, 60)
    after = shift.snapshot().rust
    assert [at for at in after if after[at] > before[at]] == [(4, 1), (6, 1)]


def test_rust_marks_the_directors_next_leak():
    assert until(shift_from(LINE, {RUSTY: "R"}, cues=[(30, Cause.RUST)]), events.LeakSprang).at == RUSTY


def test_a_spray_wets_and_rusts_its_neighbours_but_a_drip_does_not():
    for pips, rusts in (("1", False), ("2", True)):
        shift = shift_from(LINE, {RUSTY: pips})
        before = shift.snapshot().rust[4, 1]
        wait(shift, 20)
        assert (shift.snapshot().rust[4, 1] > before) is rusts
