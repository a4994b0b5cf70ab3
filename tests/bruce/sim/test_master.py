"""Master Plumber: the jetter, gas and prevention."""

from functools import partial

import pytest

from game.bruce.sim import events
from game.bruce.sim.commands import SetBoiler, Tool, UseTool
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import LevelFault
from game.bruce.sim.modes import Mode
from game.bruce.sim.snapshot import Grievance
from tests.bruce.drawn import (
    KITCHEN,
    LINE,
    board_from,
    finish,
    loop,
    only,
    reopen,
    shift_from,
    shut,
    until,
    wait,
    wrench,
)

master_shift = partial(shift_from, mode=Mode.MASTER)
TRAP, PIPE = (13, 1), (11, 1)
HOT = """
    ..........2.
    MV─B──────┘.
    ............
"""
GAS = """
    ............
    ............
    M─────V─────
"""
BOILER, COCK = (3, 1), (6, 2)


def jet(at):
    return UseTool(Tool.JETTER, at)


def leaking_gas():
    shift = master_shift(HOT, gas=GAS, patience_s=100)
    return shift, until(shift, events.GasLeaked).at


@pytest.mark.parametrize("mode", [Mode.LITTLE, Mode.PLUMBER])
def test_a_childs_modes_have_three_tools_no_gas_and_no_prevention(mode):
    shift = shift_from(KITCHEN, {PIPE: "C", (5, 1): "T"}, mode=mode, seconds=180)
    now = shift.snapshot()
    assert now.tools == (Tool.WRENCH, Tool.PLUNGER, Tool.MOP) and now.gas is None
    happened = finish(shift, jet(PIPE), *loop((5, 1))) + wait(shift, 180)
    assert not only(events.GasLeaked | events.Jetted | events.Renewed, happened)


def test_the_jetter_clears_a_whole_run_and_its_grease_from_an_opening_and_wets_the_floor():
    shift = master_shift(KITCHEN, {PIPE: "C", TRAP: "C"})
    wait(shift, 10)
    before = shift.snapshot()
    (jetted,) = only(events.Jetted, finish(shift, jet(PIPE)))
    now = shift.snapshot()
    assert len(before.clogs) == 2 and before.grease and not (now.clogs or now.grease)
    assert jetted.at in now.board.openings
    assert now.pools[-1].water_l - before.pools[-1].water_l == pytest.approx(120)


def test_the_jetter_leaves_another_run_alone():
    drains = """
        ..1.2..3.4..
        MV┴─┘..║.║..
        .......║.║..
        S══════╝.╚═S
    """
    shift = master_shift(drains, {(4, 3): "C", (10, 3): "C"})
    finish(shift, jet((10, 3)))
    assert [clog.at for clog in shift.snapshot().clogs] == [(4, 3)]


def test_a_gas_leak_is_not_shown_but_it_hisses_and_the_canary_flies_to_it():
    shift, at = leaking_gas()
    now = shift.snapshot()
    assert not (now.leaks or now.omens or now.gas.found) and now.gas.hissing == at and now.gas.alarmed
    assert until(shift, events.GasFound, limit_s=10).at == at
    assert int(shift.snapshot().gas.canary[0]) == at[0]


def test_gas_is_mended_by_the_golden_loop_and_only_so():
    shift, at = leaking_gas()
    sound = next(joint for joint in shift.board.gas_line.joints if joint != at)
    assert only(events.GasStillOn, finish(shift, wrench(at)))
    assert only(events.GasJointSound, finish(shift, shut(COCK), wrench(sound)))
    assert Grievance.NO_GAS in [mood.bubble for mood in shift.snapshot().moods]
    assert only(events.GasFixed, finish(shift, wrench(at), reopen(COCK)))
    wait(shift, 15)
    now = shift.snapshot()
    assert not (now.gas.thickness or now.gas.alarmed or now.faces) and shift.outcome()["gas_leaks_fixed"] == 1


def test_a_lit_boiler_backfires_as_gas_builds_and_will_not_light_until_it_has_cleared():
    shift, at = leaking_gas()
    until(shift, events.BoilerBackfired, limit_s=21)
    assert (shift.snapshot().faces, shift.snapshot().boiler.on) == (1, False)
    assert only(events.BoilerWontLight, finish(shift, SetBoiler(BOILER, on=True)))
    finish(shift, *loop(at, COCK))
    wait(shift, 5)
    finish(shift, SetBoiler(BOILER, on=True))
    assert shift.snapshot().boiler.on


def test_with_the_boiler_off_nothing_backfires_but_patience_runs_out_three_times_as_fast():
    shift, _ = leaking_gas()
    finish(shift, SetBoiler(BOILER, on=False))
    before = shift.snapshot().moods[1].patience
    assert not only(events.BoilerBackfired, wait(shift, 25))
    assert before - shift.snapshot().moods[1].patience == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize(("mark", "cause"), [("T", Cause.BODGE), ("R", Cause.RUST)])
def test_tape_or_rust_that_is_replaced_on_a_still_pipe_does_not_fail(mark, cause):
    def leaks_after(*jobs):
        shift = master_shift(LINE, {(4, 1): mark}, cues=[(30, cause)])
        happened = finish(shift, *jobs) + wait(shift, 45)
        return len(only(events.Soaked, happened)), len(only(events.LeakSprang, happened))

    assert leaks_after(wrench((4, 1))) == (1, 1)
    assert leaks_after(*loop((4, 1))) == (0, 0)


def test_a_level_that_draws_no_gas_line_is_given_one():
    line = board_from(HOT).gas_line
    assert line.cells[0][0] in (0, 11) and line.cock in line.cells and line.joints


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("............ ............ ──────V─────", "needs one main"),
        ("............ ........│... M─────V─┴───", "must not branch"),
        ("............ ............ M─────V──.──", "not joined"),
        ("............ ............ M──────────V", "beyond its cock"),
    ],
)
def test_a_faulty_gas_line_is_refused(rows, cause):
    with pytest.raises(LevelFault) as refusal:
        board_from(HOT, gas=rows.replace(" ", "\n"))
    assert cause in refusal.value.cause
