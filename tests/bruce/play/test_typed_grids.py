"""Grids as people type them are read as the ones drawn with dots and box signs."""

import pytest

from game.bruce.play.campaign import board_in
from game.core.errors import FileError
from game.core.files import parse_document

GRIDS = {
    "plumbing": [".1..2..3.3..4", ".└┬─┘..│.║..S", "..│....│.V..S", "..│....│.║..S", "MV┴─V─G┘.╚T═S", "......D.....S"],
    "floors": [".............", ".............", ".====H=====..", ".....H.......", ".....H.......", ".....H......."],
    "marks": [".............", "..T..........", ".............", ".............", ".......1.....", "...@........."],
}
KEYBOARD = str.maketrans("─│└┬┘┴║╚═", "-|++++|+-")
HABITS = {
    "spaces": lambda row: row.replace(".", " "),
    "spaces, trimmed": lambda row: row.replace(".", " ").rstrip(),
    "keyboard pipes": lambda row: row.translate(KEYBOARD),
    "lower case": str.lower,
}


def board(**grids):
    text = 'format = "cutaway.bruce-level"\nversion = 2\nrules = 2\ntitle = "Mine"\nbuilding = "sewer"\nseconds = 60\n'
    text += "".join(f"{key} = '''\n" + "\n".join(rows) + "\n'''\n" for key, rows in {**GRIDS, **grids}.items())
    return board_in(parse_document(text, "mine.toml", toml=True))


def parts_of(built):
    return built.tiles, built.walkways.steps, built.start, built.bodges, built.opening_leaks


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("keys", [["plumbing"], ["floors"], ["marks"], list(GRIDS)], ids="+".join)
def test_a_grid_typed_another_way_is_the_same_board(keys, habit):
    assert parts_of(board(**{key: list(map(HABITS[habit], GRIDS[key])) for key in keys})) == parts_of(board())


def test_grids_drawn_with_spaces_may_be_indented_alike():
    indented = {key: ["    " + row.replace(".", " ") for row in rows] for key, rows in GRIDS.items()}
    assert parts_of(board(**indented)) == parts_of(board())


def test_a_plus_that_could_join_in_several_ways_is_refused_with_the_signs_to_use():
    with pytest.raises(FileError, match=r"row 2, column 3: .*┌"):
        board(plumbing=["..1...", "MV++..", "..++..", "......"], floors=[], marks=[])
