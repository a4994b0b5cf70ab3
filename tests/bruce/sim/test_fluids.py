"""Each fluid's spread, hazard and clean-up."""

from pytest import approx

from game.bruce.sim import events
from game.bruce.sim.commands import Cancel, RestartPump, SetBoiler
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.snapshot import Activity, Grievance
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
DRAINED = LINE.replace("........", "......D.")
PUMPED = ".......1..\nMV─────┘..\n......D..P"
PUMP = (9, 2)
UPSTAIRS = ".......1\nMV─────┘\n........\n........"
HOT = """
    ........1.
    ..┌V────┘.
    MVB.......
"""
HOT_ON_THE_FLOOR = """
    .......1.2
    .......│.│
    .......│.V
    MVB─V──┴─┘
"""
TRAP = (13, 1)


def flooded(plumbing, seconds, marks=None):
    shift = shift_from(plumbing, marks or {LEAK: "3"})
    wait(shift, seconds)
    finish(shift, shut())
    return shift


def test_water_pools_under_the_leak_and_the_line_rises_with_the_meter():
    shift = shift_from(LINE, {LEAK: "2"})
    wait(shift, 5)
    early = shift.snapshot()
    wait(shift, 60)
    assert early.pools[-1].puddles == (4,)
    assert shift.snapshot().flood > early.flood > 0
    assert shift.snapshot().water_line < early.water_line < shift.board.height


def test_water_falls_straight_through_a_catwalk():
    shift = shift_from(UPSTAIRS, {LEAK: "2"}, ".\nH=======\nH\nH")
    wait(shift, 1)
    assert shift.snapshot().leaks[0].lands_row == 3 and shift.snapshot().pools[-1].water_l > 4


def test_water_drips_through_an_upper_floor_pours_over_its_edge_and_ends_at_the_lowest_point():
    shift = shift_from(UPSTAIRS, {LEAK: "2"}, ".\nH_____\nH\nH")
    wait(shift, 20)
    now = shift.snapshot()
    assert now.leaks[0].lands_row == 1 and now.pools[0].water_l > 0
    assert {(fall.column, fall.pouring) for fall in now.falls} == {(4, False), (6, True)}
    finish(shift, shut())
    wait(shift, 60)
    assert shift.snapshot().pools[0].water_l == 0 and shift.snapshot().pools[1].water_l > 100


def test_a_drain_eats_water_slowly_and_the_mop_quickly():
    standing, draining, mopping = flooded(LINE, 10), flooded(DRAINED, 10), flooded(LINE, 10)
    before = standing.snapshot().flood
    mopping.tick([mop((2, 2))])
    for shift in (standing, draining, mopping):
        wait(shift, 20)
    assert before == standing.snapshot().flood > draining.snapshot().flood > before * 0.8
    assert mopping.snapshot().flood == 0


def test_a_full_flood_overflows_and_neither_ends_the_shift_nor_stops_bruce():
    shift, dry = shift_from(LINE, {LEAK: "3"}), shift_from(LINE)
    assert len(only(events.MaxChaos, wait(shift, 200))) == 1
    assert shift.snapshot().flood == 100 and shift.basement.ledger.overflowed and not shift.finished
    assert seconds_for(shift, shut()) == seconds_for(dry, shut())


def test_the_flood_shorts_the_pump_and_the_drains_stop():
    shift = shift_from(PUMPED, {LEAK: "3"})
    until(shift, events.PumpShorted)
    assert shift.snapshot().flood > 20
    finish(shift, shut())
    before = shift.snapshot().flood
    wait(shift, 20)
    assert shift.snapshot().flood == before


def test_a_shorted_pump_restarts_only_once_it_is_dry():
    shift = flooded(PUMPED, 30)
    assert events.PumpStillWet(PUMP) in finish(shift, RestartPump(PUMP))
    shift.tick([mop((2, 2))])
    wait(shift, 12)
    assert shift.snapshot().pump.pulsing
    assert events.PumpRestarted(PUMP) in finish(shift, RestartPump(PUMP))
    wait(shift, 1)
    assert shift.snapshot().pools[-1].draining


def test_a_spray_from_above_shorts_the_pump_too():
    assert only(events.PumpShorted, wait(shift_from(LINE.replace("........", ".....PD."), {LEAK: "2"}), 1))


def test_a_hot_leak_floods_like_water_and_steams_until_its_valve_is_shut():
    shift = shift_from(HOT, {(5, 1): "2"})
    wait(shift, 2)
    assert shift.snapshot().steam == {(5, 1)} and shift.snapshot().flood > 0
    assert events.SteamBlocked((5, 1), ((3, 1),)) in finish(shift, wrench((5, 1)))
    assert events.SteamCleared((5, 1)) in finish(shift, shut((3, 1)))


def test_bruce_cannot_pass_steam_and_points_at_a_valve_that_he_can_reach():
    shift = shift_from(HOT_ON_THE_FLOOR, {(6, 3): "1", (1, 3): "@"})
    assert events.SteamBlocked((6, 3), ((4, 3),)) in finish(shift, shut((9, 2)))
    assert not shift.snapshot().shut
    assert len(only(events.ValveTurned, finish(shift, shut((4, 3)), shut((9, 2))))) == 2


def test_steam_forces_a_detour_over_the_catwalk():
    floors = ".\n...H====H\n...H....H\n...H....H"
    clear, steamy = (shift_from(HOT_ON_THE_FLOOR, {(1, 3): "@", **leak}, floors) for leak in ({}, {(6, 3): "1"}))
    assert seconds_for(steamy, shut((9, 2))) > seconds_for(clear, shut((9, 2))) + 1
    assert steamy.snapshot().shut == {(9, 2)}


def test_bruce_may_always_walk_out_of_a_cloud():
    shift = shift_from(HOT_ON_THE_FLOOR, {(5, 3): "1"})
    assert shift.snapshot().bruce.cell in shift.snapshot().steam
    assert only(events.ValveTurned, finish(shift, shut((1, 3))))


def test_with_the_boiler_off_there_is_no_steam_and_no_hot_water_and_it_pulses_once_it_is_not_needed():
    shift = shift_from(HOT, {(5, 1): "1"})
    finish(shift, SetBoiler((2, 2), on=False))
    wait(shift, 3)
    now = shift.snapshot()
    assert (now.steam, now.moods[0].bubble, now.leaks[0].live) == (set(), Grievance.NO_HOT_WATER, True)
    assert not now.boiler.pulsing
    finish(shift, *loop((5, 1), (3, 1)))
    assert shift.snapshot().boiler.pulsing


def greased(seconds, plumbing=KITCHEN, start=(14, 2)):
    shift = shift_from(plumbing, {TRAP: "C", start: "@"})
    wait(shift, seconds)
    return shift


def test_grease_creeps_slowly_along_the_floor_and_ignores_drains():
    shift = greased(3, KITCHEN.replace("...............S", ".............D.S"))
    assert list(shift.snapshot().grease) == [(13, 2)]
    wait(shift, 9)
    assert sorted(shift.snapshot().grease) == [(12, 2), (13, 2), (14, 2)]
    assert shift.basement.ledger.drained == 0


def test_grease_coats_a_catwalk_and_drips_through_it():
    shift = shift_from(KITCHEN, {TRAP: "C"}, ".\n...........H===\n...........H")
    wait(shift, 10)
    assert {(13, 1), (13, 2)} <= shift.snapshot().grease.keys()
    assert shift.snapshot().falls[0].fluid is Fluid.GREASE


def test_bruce_slides_through_grease_and_cannot_stop():
    shift = greased(14, start=(2, 2))
    shift.tick([plunge(TRAP)])
    until(shift, events.Slid)
    shift.tick([Cancel(TRAP)])
    while shift.snapshot().bruce.activity is Activity.SLIDE:
        shift.tick(())
    assert shift.snapshot().bruce.cell[0] > TRAP[0]


def test_grease_slows_bruce_but_never_keeps_him_from_a_job():
    slick, clean = greased(18, start=(9, 2)), greased(0, start=(9, 2))
    assert seconds_for(slick, plunge(TRAP)) > seconds_for(clean, plunge(TRAP)) + 1
    assert TRAP not in [clog.at for clog in slick.snapshot().clogs]


def test_grease_takes_two_slow_passes():
    shift = greased(0.5)
    finish(shift, plunge(TRAP))
    assert [event.fluid for event in only(events.Mopped, finish(shift, mop((13, 2))))] == [Fluid.GREASE] * 2
    assert not shift.snapshot().grease


def test_mopping_while_the_trap_overflows_never_gets_the_floor_clean():
    shift = greased(5)
    shift.tick([mop((13, 2))])
    assert len(only(events.Mopped, wait(shift, 12))) >= 2
    assert shift.snapshot().grease


def test_grease_left_lying_seeds_a_clog_downstream_of_its_trap():
    shift = greased(8)
    finish(shift, plunge(TRAP))
    assert until(shift, events.Clogged) == events.Clogged((14, 1), trap=False)


def test_sewage_spreads_more_slowly_than_water_and_weighs_more_on_the_meter():
    shift = shift_from(TOILET, {(7, 1): "2"})
    wait(shift, 3)
    pool = shift.snapshot().pools[-1]
    assert 4 < pool.brown[0] < 7
    assert shift.snapshot().flood == approx(pool.sewage_l / 10 * 2)


def test_a_pool_that_sewage_has_touched_does_not_drain_until_the_sewage_is_mopped_in_two_passes():
    shift = shift_from(TOILET, {(7, 1): "1", (2, 1): "3", (4, 2): "@"})
    finish(shift, shut())
    before = shift.snapshot().pools[-1]
    wait(shift, 20)
    assert shift.snapshot().pools[-1].water_l == before.water_l > 0
    shift.tick([mop((3, 2))])
    for still_there in (True, False):
        assert until(shift, events.Mopped).fluid is Fluid.SEWAGE
        assert bool(shift.snapshot().pools[-1].sewage_l) is still_there
    wait(shift, 0.3)
    assert shift.snapshot().pools[-1].draining


def test_visible_sewage_raises_its_own_bubble_and_runs_complaints_three_times_as_fast():
    waits = []
    for marks in ({}, {(7, 1): "2"}):
        shift = shift_from(TOILET, marks, patience_s=60)
        happened = finish(shift, shut(VALVE))
        start_s = now_s(shift)
        until(shift, events.Complained)
        waits.append(now_s(shift) - start_s)
        assert any(event.grievance is Grievance.SMELL for event in only(events.TenantUpset, happened)) is bool(marks)
        finish(shift, reopen())
    assert waits == approx([60, 20], abs=0.5)
