"""The escalation ladder and Rule Zero."""

import pytest
from pytest import approx

from game.bruce.sim import events
from game.bruce.sim.commands import Tool
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.snapshot import Activity
from tests.bruce.drawn import (
    KITCHEN,
    LINE,
    TOILET,
    VALVE,
    finish,
    loop,
    mop,
    now_s,
    only,
    plunge,
    reopen,
    seconds_for,
    shift_from,
    shut,
    until,
    wait,
    wrench,
)

LEAK = (4, 1)


def test_a_drip_becomes_a_spray_and_then_a_burst_ninety_seconds_apart():
    shift = shift_from(LINE, {LEAK: "1"})
    assert until(shift, events.LeakWorsened).severity is Severity.SPRAY
    assert now_s(shift) == approx(90, abs=0.3)
    assert until(shift, events.LeakWorsened).severity is Severity.BURST
    assert now_s(shift) == approx(180, abs=0.5)


def test_each_rung_floods_faster():
    shifts = [shift_from(LINE, {LEAK: pips}) for pips in "123"]
    for shift in shifts:
        wait(shift, 10)
    drip, spray, burst = (shift.snapshot().flood for shift in shifts)
    assert 0 < drip * 2 < spray < burst / 2


def test_high_pressure_runs_the_clock_at_double_speed_and_no_faster():
    shift = shift_from(KITCHEN, {LEAK: "1", (11, 1): "C"})
    until(shift, events.LeakWorsened)
    spray_s = now_s(shift)
    while until(shift, events.LeakWorsened).at != LEAK:
        pass
    assert now_s(shift) - spray_s == approx(45, abs=0.3)


def test_a_shut_valve_stops_the_clock_and_the_flood():
    shift = shift_from(LINE, {LEAK: "1"})
    finish(shift, shut())
    before = shift.snapshot()
    wait(shift, 100)
    assert (shift.snapshot().leaks, shift.snapshot().flood) == (before.leaks, before.flood)


def test_wrench_on_a_live_pipe_soaks_bruce_and_he_points_at_the_valve_which_pulses():
    shift = shift_from(LINE, {LEAK: "2"})
    shift.tick([wrench(LEAK)])
    assert until(shift, events.Soaked) == events.Soaked(LEAK, points_at=(VALVE,))
    assert shift.snapshot().bruce.activity is Activity.SOAKED
    wait(shift, 2)
    now = shift.snapshot()
    assert (now.bruce.activity, now.bruce.target, now.bruce.facing) == (Activity.POINT, VALVE, -1)
    assert now.leaks and now.valves[0].pulsing and now.bruce.sogginess > 0.1


def test_rule_zero_holds_for_iron_too():
    shift = shift_from(TOILET, {(7, 1): "2"})
    assert events.Soaked((7, 1), ((6, 1),)) in finish(shift, wrench((7, 1)))
    assert only(events.LeakFixed, finish(shift, shut((6, 1)), wrench((7, 1))))


@pytest.mark.parametrize(("pips", "seconds"), [("1", 2), ("2", 4), ("3", 8)])
def test_a_repair_takes_a_fixed_time_and_leaves_a_brass_patch(pips, seconds):
    shift = shift_from(LINE, {(2, 1): pips, (2, 2): "@"})
    finish(shift, shut())
    assert seconds_for(shift, wrench((2, 1))) == approx(seconds, abs=0.05)
    assert (shift.snapshot().leaks, shift.snapshot().patches) == ((), ((2, 1),))


def test_a_valve_left_shut_after_its_repair_pulses_and_is_called_out_once():
    shift = shift_from(LINE, {LEAK: "1"})
    finish(shift, shut())
    assert not only(events.ValveForgotten, wait(shift, 30)) and not shift.snapshot().valves[0].pulsing
    finish(shift, wrench(LEAK))
    assert only(events.ValveForgotten, wait(shift, 60)) == [events.ValveForgotten(VALVE)]
    assert shift.snapshot().valves[0].pulsing
    assert events.ValveTurned(VALVE, open=True, all_good=True) in finish(shift, reopen())
    assert not shift.snapshot().valves[0].pulsing


def test_on_a_loop_bruce_points_at_both_valves_and_the_first_shut_does_not_ask_to_be_reopened():
    shift = shift_from("..1....\n..├V─V┐\nMV┴───┘", {LEAK: "1"})
    assert events.Soaked(LEAK, ((3, 1), (5, 1))) in finish(shift, wrench(LEAK))
    finish(shift, shut((3, 1)))
    wait(shift, 5)
    assert [valve.at for valve in shift.snapshot().valves if valve.pulsing] == [(5, 1)]


def test_a_stuck_valve_takes_three_times_as_long_until_it_has_been_turned_once():
    shift = shift_from(LINE, {VALVE: "K", (1, 2): "@"})
    assert shift.snapshot().valves[0].stuck
    assert seconds_for(shift, shut()) == approx(3, abs=0.05)
    assert seconds_for(shift, reopen()) == approx(1, abs=0.05)


def test_tape_peels_and_then_lets_go_as_a_spray():
    shift = shift_from(LINE, {LEAK: "T"}, cues=[(40, Cause.BODGE)])
    assert until(shift, events.Warned) == events.Warned(LEAK, Cause.BODGE)
    assert shift.snapshot().bodges == (LEAK,)
    assert until(shift, events.LeakSprang).severity is Severity.SPRAY
    assert shift.snapshot().bodges == ()
    assert until(shift, events.ShiftEnded).report.tally.bodges_failed == 1


def test_the_wrong_tool_is_a_shrug_and_changes_nothing():
    shift = shift_from(KITCHEN, {LEAK: "1", (11, 1): "C"})
    happened = finish(shift, plunge(LEAK), mop(LEAK), wrench((11, 1)))
    assert [event.right_tool for event in only(events.WrongTool, happened)] == [Tool.WRENCH, Tool.WRENCH, Tool.PLUNGER]
    assert shift.snapshot().leaks and shift.snapshot().clogs


def test_clean_golden_loops_build_a_streak_and_a_soaking_ends_it():
    shift = shift_from(LINE, {(3, 1): "1"}, cues=[(30, Cause.RUST), (60, Cause.RUST)])
    assert events.DoneProperly(1) in finish(shift, *loop((3, 1)))
    assert events.DoneProperly(2) in finish(shift, *loop(until(shift, events.LeakSprang).at))
    third = until(shift, events.LeakSprang).at
    assert events.StreakBroken(2) in finish(shift, wrench(third), *loop(third))
    assert shift.snapshot().streak == 0
