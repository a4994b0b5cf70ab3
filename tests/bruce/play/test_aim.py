import random

from game.bruce.play.aim import drop, tap, targets
from game.bruce.sim import events
from game.bruce.sim.commands import RestartPump, SetBoiler, Tool
from tests.bruce.drawn import KITCHEN, LINE, finish, mop, plunge, reopen, shift_from, shut, until, wait, wrench

LEAK, CLOG = (7, 1), (9, 1)


def kitchen():
    shift = shift_from(KITCHEN, {LEAK: "2", CLOG: "C"})
    wait(shift, 2)
    return shift.snapshot()


def test_each_tool_lights_up_what_it_is_for():
    assert [targets(kitchen(), tool) for tool in kitchen().tools] == [(LEAK,), (CLOG,), ((7, 2),)]


def test_a_drop_snaps_to_a_problem_within_two_tiles_and_no_further():
    assert drop(kitchen(), Tool.WRENCH, 5.6, 0.2) == wrench(LEAK)
    assert drop(kitchen(), Tool.WRENCH, 5.4, 0.2) is None


def test_between_two_close_problems_the_one_that_suits_the_tool_wins():
    assert [drop(kitchen(), tool, 8.5, 1.5) for tool in kitchen().tools] == [wrench(LEAK), plunge(CLOG), mop((7, 2))]


def test_the_wrong_tool_dropped_squarely_on_a_problem_goes_to_that_problem():
    assert drop(kitchen(), Tool.PLUNGER, 7.5, 1.5) == plunge(LEAK)


def test_a_flood_can_be_mopped_anywhere_but_never_draws_the_wrench_from_a_leak():
    shift = shift_from(LINE, {(4, 1): "3"})
    wait(shift, 20)
    assert drop(shift.snapshot(), Tool.MOP, 0.5, 2.9) == mop((0, 2))
    assert drop(shift.snapshot(), Tool.WRENCH, 6.2, 2.6) == wrench((4, 1))


def test_a_tap_finds_a_valve_within_one_tile():
    assert tap(kitchen(), 2.4, 2.3) == shut()
    assert tap(kitchen(), 2.6, 1.5) is None


def test_with_a_tool_in_hand_a_tap_on_a_valve_turns_it_and_a_tap_beside_it_goes_to_the_leak():
    now = shift_from(LINE, {(2, 1): "1"}).snapshot()
    assert tap(now, 1.8, 1.5, Tool.WRENCH) == shut()
    assert tap(now, 2.2, 1.5, Tool.WRENCH) == wrench((2, 1))


def test_mashing_a_valve_shuts_it_once_and_a_later_tap_opens_it():
    shift = shift_from(LINE)
    shift.tick([shut()])
    assert tap(shift.snapshot(), 1.5, 1.5) == shut()
    until(shift, events.ValveTurned)
    assert tap(shift.snapshot(), 1.5, 1.5) == shut()
    wait(shift, 1)
    assert tap(shift.snapshot(), 1.5, 1.5) == reopen()


def test_a_tap_after_the_wrench_means_reopen_even_before_the_valve_is_shut():
    shift = shift_from(LINE, {(4, 1): "1"})
    shift.tick([shut(), wrench((4, 1))])
    assert tap(shift.snapshot(), 1.5, 1.5) == reopen()


def test_the_boiler_and_a_shorted_pump_are_tapped_too():
    shift = shift_from("......1\nMVB───┘\n.....P.", {(5, 1): "2"})
    assert tap(shift.snapshot(), 5.5, 2.5) is None
    wait(shift, 1)
    assert tap(shift.snapshot(), 5.5, 2.5) == RestartPump((5, 2))
    assert tap(shift.snapshot(), 2.5, 1.5) == SetBoiler((2, 1), on=False)


def test_mashing_the_boiler_switches_it_once_and_a_later_tap_switches_it_back():
    shift, off = shift_from("......1\nMVB───┘\n......."), SetBoiler((2, 1), on=False)
    shift.tick([off])
    until(shift, events.BoilerSwitched)
    assert tap(shift.snapshot(), 2.5, 1.5) == off
    wait(shift, 1)
    assert tap(shift.snapshot(), 2.5, 1.5) == SetBoiler((2, 1), on=True)


def test_a_tap_on_bruce_is_no_order_unless_it_is_squarely_on_a_valve():
    shift = shift_from(LINE, {(2, 1): "1"})
    finish(shift, shut(), reopen())
    wait(shift, 1)
    now, chance = shift.snapshot(), random.Random(1)
    for _ in range(500):
        x, y = now.bruce.x + chance.uniform(-0.5, 0.5), now.bruce.y - chance.uniform(0, 1.6)
        assert tap(now, x, y, chance.choice((None, *now.tools))) is None
    assert tap(now, 1.5, 1.5, poking=True) == shut()
    assert tap(now, 2.1, 1.5, poking=True) is None and tap(now, 2.1, 1.5, poking=False) == shut()
