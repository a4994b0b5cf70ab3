"""Bruce's legs, and the queue of one."""

from itertools import pairwise

from pytest import approx

from game.bruce.sim import events
from game.bruce.sim.commands import Cancel
from game.bruce.sim.snapshot import Activity
from tests.bruce.drawn import (
    KITCHEN,
    LINE,
    VALVE,
    finish,
    loop,
    mop,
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

LEAK, OTHER, CLOG = (4, 1), (6, 1), (11, 1)
TALL = ".......1\n......┌┘\n......V.\n......│.\nMV────┘.\n........"


def queue(shift):
    now = shift.snapshot()
    return now.running, now.waiting, now.kept


def test_bruce_walks_at_one_speed_and_works_from_beside_or_below():
    shift = shift_from(LINE, {(7, 2): "@"})
    assert seconds_for(shift, shut()) == approx(5 * 0.4 + 1, abs=0.05)
    assert (shift.snapshot().bruce.x, shift.snapshot().bruce.y) == (2.5, 3)


def test_bruce_finds_his_own_way_up_a_ladder_and_along_a_catwalk_without_a_jump():
    shift = shift_from(TALL, floors=".\n.\n..H=====\n..H\n..H\n..H")
    shift.tick([shut((6, 2))])
    seen = [shift.snapshot().bruce]
    while shift.snapshot().running:
        shift.tick(())
        seen.append(shift.snapshot().bruce)
    assert list(dict.fromkeys(bruce.activity for bruce in seen))[:3] == [
        Activity.WALK,
        Activity.CLIMB,
        Activity.TURN_VALVE,
    ]
    assert max(abs(a.x - b.x) + abs(a.y - b.y) for a, b in pairwise(seen)) < 0.05
    assert seen[-1].cell == (5, 2)


def test_a_valve_shows_how_far_it_has_turned():
    shift = shift_from(LINE, {(1, 2): "@"})
    shift.tick([shut()])
    wait(shift, 0.25)
    assert shift.snapshot().valves[0].openness == approx(0.75)


def test_one_job_runs_one_waits_and_a_third_replaces_the_one_that_waits():
    shift = shift_from(KITCHEN, {LEAK: "1", CLOG: "C"})
    happened = shift.tick([shut(), wrench(LEAK), plunge(CLOG)])
    assert queue(shift) == (shut(), plunge(CLOG), ()) and events.JobDropped(wrench(LEAK)) in happened


def test_repeated_taps_count_once():
    shift = shift_from(LINE, {LEAK: "1"})
    shift.tick([shut(), wrench(LEAK), shut(), shut()])
    assert queue(shift) == (shut(), wrench(LEAK), ())


def test_a_reopening_never_displaces_the_repair_that_it_would_undo():
    shift = shift_from(LINE, {LEAK: "1"})
    shift.tick(loop(LEAK))
    assert queue(shift) == (shut(), wrench(LEAK), (reopen(),))
    assert events.DoneProperly(1) in wait(shift, 15)


def test_a_second_repair_goes_ahead_of_a_reopening_that_was_waiting():
    shift = shift_from(LINE, {LEAK: "1", OTHER: "1"})
    finish(shift, shut())
    shift.tick([wrench(LEAK), reopen(), wrench(OTHER)])
    assert events.DoneProperly(2) in wait(shift, 15)


def test_cancelling_a_repair_also_drops_the_reopening_that_was_kept_for_it():
    shift = shift_from(LINE, {LEAK: "1"})
    shift.tick([*loop(LEAK), Cancel(LEAK)])
    assert queue(shift) == (shut(), None, ())


def test_cancelling_the_running_job_leaves_it_undone_and_starts_the_next():
    shift = shift_from(KITCHEN, {CLOG: "C"})
    shift.tick([shut(), plunge(CLOG)])
    until(shift, events.WorkStarted)
    shift.tick([Cancel(VALVE)])
    assert only(events.ClogCleared, wait(shift, 10)) and not shift.snapshot().shut


def test_mopping_yields_to_any_new_command_at_once():
    shift = shift_from(LINE, {LEAK: "3"})
    wait(shift, 20)
    shift.tick([mop((4, 2))])
    wait(shift, 2.1)
    shift.tick([shut()])
    assert shift.snapshot().bruce.activity is Activity.WALK


def test_a_job_that_no_longer_needs_doing_ends_in_a_shrug():
    shift = shift_from(LINE)
    jobs = wrench(LEAK), reopen(), mop((2, 2)), shut((-5, 99))
    assert len(only(events.Shrugged, finish(shift, *jobs))) == len(jobs)


def test_a_wrench_sent_again_during_the_soaking_is_not_lost():
    shift = shift_from(LINE, {LEAK: "1"})
    shift.tick([wrench(LEAK)])
    until(shift, events.Soaked)
    shift.tick([shut(), wrench(LEAK)])
    assert only(events.LeakFixed, wait(shift, 10))
