"""Stairs, rooms with tenants in them, and a flood to swim in."""

import pytest

from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.proof import faults_in
from game.bruce.sim import events
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.grid import LevelFault
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Activity, Grievance
from tests.bruce.drawn import LINE, board_from, finish, loop, mop, seconds_for, shift_from, shut, until, wait, wrench

HOUSE = """
    ..........
    MV───┬─2..
    .....│....
    ...1─┘....
    ..........
"""
FLOORS = """
    ..........
    _________/
    ......../.
    ......./..
    ....../...
"""
ROOMS = """
    AAAAAABBBB
    AAAAAABBBB
    NNNNNHHHHH
    NNNNNHHHHH
    NNNNNHHHHH
"""
OVERHEAD = (3, 1)


def house(marks=None, **keys):
    return shift_from(HOUSE, marks, FLOORS, **{"rooms": ROOMS, **keys})


def test_bruce_takes_the_stairs_to_a_job_on_another_floor():
    shift, seen = house(), set()
    shift.tick([shut()])
    while shift.snapshot().running:
        shift.tick(())
        seen.add(shift.snapshot().bruce.activity)
    assert Activity.STAIRS in seen and Activity.CLIMB not in seen and shift.snapshot().shut


def test_a_leak_overhead_wets_the_tenant_below_until_its_floor_is_dry():
    shift = house({OVERHEAD: "2"})
    wait(shift, 5)
    assert [mood.bubble for mood in shift.snapshot().moods[:2]] == [Grievance.WET, None]
    finish(shift, *loop(OVERHEAD))
    assert shift.snapshot().moods[0].wet
    finish(shift, mop(OVERHEAD), mop((3, 4)))
    wait(shift, 1)
    assert not shift.snapshot().moods[0].wet


def test_a_wet_room_costs_a_face_after_twice_the_usual_patience():
    shift = house({OVERHEAD: "2"}, patience_s=10)
    complaint = until(shift, events.Complained)
    assert (complaint.tenant, complaint.grievance) == (0, Grievance.WET) and 20 <= shift.ticks / 60 < 23


def test_check_names_a_tenant_who_stands_outside_every_room():
    (fault,) = faults_in(house(rooms=ROOMS.replace("N", ".")).board)
    assert "tenant 1" in fault.cause
    assert faults_in(house().board) == []


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"floors": FLOORS.replace("......./..", "..........")}, "stairs must run"),
        ({"rooms": ROOMS.replace("NNNNNH", "NNNNZH", 1)}, "must be a rectangle"),
    ],
)
def test_broken_stairs_and_crooked_rooms_are_refused(keys, cause):
    with pytest.raises(LevelFault) as refusal:
        board_from(HOUSE, **{"floors": FLOORS, "rooms": ROOMS, **keys})
    assert cause in refusal.value.cause


def flooded(shift):
    shift.basement.pools.pour((0, shift.board.height - 1), 1_000_000, Fluid.COLD)
    wait(shift, 0.2)
    return shift


@pytest.mark.parametrize("name", campaign().names)
def test_a_full_flood_fills_over_half_the_room(name):
    now = flooded(Shift(shipped_board(name))).snapshot()
    assert 0.55 <= now.pools[-1].depth / now.board.room_height <= 0.6


def test_bruce_swims_by_the_same_route_at_the_same_speed():
    dry, deep = shift_from(LINE, {(7, 1): "1"}), flooded(shift_from(LINE, {(7, 1): "1"}))
    assert deep.snapshot().bruce.swimming and not dry.snapshot().bruce.swimming
    assert seconds_for(deep, shut(), wrench((7, 1))) == seconds_for(dry, shut(), wrench((7, 1)))
