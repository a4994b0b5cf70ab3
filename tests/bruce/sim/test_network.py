import pytest

from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.grid import LevelFault, Side
from game.bruce.sim.level.network import ALL_OPEN
from game.bruce.sim.level.tiles import TileKind
from tests.bruce.drawn import KITCHEN, LINE, TOILET, VALVE, board_from, finish, shift_from, shut

RING = """
    ..1......
    ..├V─V┐..
    MV┴───┘..
"""
FORK = """
    ...1...2
    MV─┴─V─┘
    ........
"""


def test_all_twelve_tiles_and_the_main_are_read_from_the_grid():
    board = board_from("""
        ..1..2.3.3..
        MV┼G─┴─┘.T═S
        ..├┐.......S
        D.B┘.....P═S
    """)
    assert {tile.kind for tile in board.tiles.values()} == set(TileKind) - {TileKind.FIXTURE}


def test_flow_runs_from_the_main_round_each_bend_and_up_the_riser():
    streams = shift_from(FORK).snapshot().streams
    assert (streams[0, 1].enters, streams[0, 1].leaves) == ((Side.LEFT,), (Side.RIGHT,))
    assert (streams[3, 1].enters, streams[3, 1].leaves) == ((Side.LEFT,), (Side.RIGHT, Side.UP))
    assert (streams[7, 0].enters, streams[7, 0].leaves) == ((Side.DOWN,), (Side.UP,))


def test_shutting_a_valve_stills_everything_downstream_and_nothing_upstream():
    shift = shift_from(FORK)
    finish(shift, shut((5, 1)))
    streams = shift.snapshot().streams
    assert (3, 0) in streams and (4, 1) in streams
    assert (6, 1) not in streams and (7, 0) not in streams
    assert streams[5, 1].leaves == ()


def test_waste_runs_down_from_its_riser_and_out_under_the_stack():
    streams = shift_from(KITCHEN).snapshot().streams
    assert (streams[9, 1].fluid, streams[9, 1].enters, streams[9, 1].leaves) == (Fluid.GREY, (Side.UP,), (Side.RIGHT,))
    assert (streams[15, 2].fluid, streams[15, 2].leaves) == (Fluid.SEWAGE, (Side.DOWN,))


@pytest.mark.parametrize("valve", [VALVE, (6, 1)])
def test_a_waste_line_is_stilled_by_its_own_valve_or_by_its_supply(valve):
    shift = shift_from(TOILET)
    finish(shift, shut(valve))
    assert (7, 1) not in shift.snapshot().streams


def test_a_tenant_with_only_a_waste_riser_shares_the_neighbours_supply():
    network = board_from(TOILET.replace("4.4", "1.4")).network
    assert (7, 1) in network.supply(ALL_OPEN).live
    assert network.supply(frozenset({VALVE})).starved == ((3, 0), (5, 0))


def test_the_valve_to_shut_is_the_one_that_starves_the_fewest_risers():
    assert board_from(FORK).network.cuts((6, 1), ALL_OPEN) == [((5, 1),), (VALVE,)]


def test_a_loop_needs_two_valves_shut():
    network = board_from(RING).network
    assert (4, 1) in network.supply(frozenset({(3, 1)})).live
    assert network.cuts((4, 1), ALL_OPEN)[0] == ((3, 1), (5, 1))
    assert network.cuts((4, 1), frozenset({(3, 1)}))[0] == ((5, 1),)


def test_a_section_is_the_run_between_valves():
    section_of = board_from(FORK).network.section_of
    assert section_of[2, 1] == section_of[3, 0] == section_of[4, 1] != section_of[6, 1]


@pytest.mark.parametrize(
    ("plumbing", "marks", "fault"),
    [
        ("...1 MV┐┘", {}, "plumbing, row 2, column 3: this pipe has an open end, facing down"),
        ("...1 MV═┘", {}, "copper meets iron"),
        ("...1 MV?┘", {}, "plumbing, row 2, column 3: '?' is not one of"),
        ("..1 M─V", {}, "row 2, column 3: a valve must sit in a straight run"),
        ("....1 .MV─┘", {}, "row 2, column 2: the main must come through a side wall"),
        ("..1.1.2 MV┘.└─┘", {}, "row 1, column 5: this riser is not joined to the main"),
        ("..1.1.2 MV┘.╚═╝", {}, "is not joined to a soil stack"),
        ("..1D MV┘.", {}, "row 1, column 4: a drain must be in the bottom row"),
        ("1.2 └─┘", {}, "needs a main"),
        (" ".join(LINE.split()), {(0, 0): "R"}, "marks, row 1, column 1: R must be on a pipe"),
        (" ".join(LINE.split()), {(3, 1): "K"}, "marks, row 2, column 4: K must be on a valve"),
        (" ".join(LINE.split()), {(3, 0): "@"}, "@ must be on a floor"),
    ],
)
def test_a_level_that_does_not_join_up_is_refused_by_row_and_column(plumbing, marks, fault):
    with pytest.raises(LevelFault) as raised:
        board_from(plumbing.replace(" ", "\n"), marks)
    assert fault in str(raised.value)
