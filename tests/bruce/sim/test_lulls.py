"""The first shifts keep a quick player busy, and leave a slow one alone."""

import itertools

import pytest

from game.bruce.play.bots.driver import bots_for, play
from game.bruce.play.campaign import shipped_board
from game.bruce.sim import events
from game.bruce.sim.modes import Mode
from game.bruce.sim.shift import Shift
from game.core.clock import ticks_in
from tests.bruce.drawn import LINE, board_from, finish, loop, mop, only, until, wait


@pytest.mark.parametrize("name", ["granny-1", "granny-2", "granny-3"])
def test_a_quick_little_plumber_never_waits_long_before_the_calm_end(name):
    shift = Shift(shipped_board(name), 1, Mode.LITTLE)
    busy = (events.LeakSprang, events.JobTaken, events.ValveTurned, events.ClogCleared, events.MoppedUp)
    ticks = [tick for tick, _, happened in play(shift, bots_for(["reflex"], 1)) if only(busy, happened)]
    assert max(later - tick for tick, later in itertools.pairwise(ticks)) <= ticks_in(15)
    assert shift.ticks - ticks[-1] <= ticks_in(30)


def test_a_puddle_left_lying_is_no_lull():
    shift = Shift(shipped_board("granny-1"), 1, Mode.LITTLE)
    finish(shift, *loop((8, 4), (5, 4)))
    assert not only(events.Warned, wait(shift, 15))


def test_a_level_can_ask_more_for_dry_boots():
    def earned(**keys):
        shift = Shift(board_from(LINE, {(4, 1): "2"}, seconds=30, **keys), 1)
        wait(shift, 10)
        finish(shift, *loop((4, 1)), mop((4, 2)))
        return until(shift, events.ShiftEnded).report.dry_boots

    assert earned() and not earned(dry_boots_flood=5)
