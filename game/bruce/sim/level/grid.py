"""Cells, their sides, and the text grids that levels are drawn in."""

from enum import Enum

from game.core.words import gettext, ngettext

Cell = tuple[int, int]
"""Column and row, from 0 at the top left. Cell (c, r) covers c to c + 1 and r to r + 1 in board positions."""


class Side(Enum):
    """Each value is the step, in columns and rows, to the neighbour on that side."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)

    @property
    def opposite(self) -> "Side":
        return Side((-self.value[0], -self.value[1]))

    def of(self, cell: Cell) -> Cell:
        return cell[0] + self.value[0], cell[1] + self.value[1]


def tiles_apart(one: Cell, other: Cell) -> int:
    """Across, plus up or down."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class LevelFault(Exception):
    """Something wrong in a level, and where. Whoever knows the file's name turns it into a FileError."""

    def __init__(self, key: str, cause: str, at: Cell | None = None) -> None:
        self.place = key
        if at:
            self.place = gettext("{key}, row {row}, column {column}").format(key=key, row=at[1] + 1, column=at[0] + 1)
        self.cause = cause
        super().__init__(f"{self.place}: {cause}")


def rows_of(drawing: str) -> list[str]:
    """A grid's rows, without the blank lines round it or the indentation that they all share."""
    lines = [line.rstrip() for line in drawing.splitlines()]
    drawn = [index for index, line in enumerate(lines) if line]
    if not drawn:
        return []
    indent = min(len(lines[index]) - len(lines[index].lstrip()) for index in drawn)
    return [line[indent:] for line in lines[drawn[0] : drawn[-1] + 1]]


def symbols_in(key: str, drawing: str, known: str, width: int, height: int) -> dict[Cell, str]:
    """What a grid holds, in reading order and in capitals. Dots and spaces are empty."""
    rows = rows_of(drawing)
    if rows and len(rows) != height:
        cause = ngettext(
            "has {count} row, but the plumbing has {height}",
            "has {count} rows, but the plumbing has {height}",
            len(rows),
        )
        raise LevelFault(key, cause.format(count=len(rows), height=height))
    symbols = {}
    for row, line in enumerate(rows):
        for column, symbol in enumerate(line):
            if symbol == "." or (symbol.isspace() and symbol != "\t"):
                continue
            if len(symbol.upper()) != 1 or symbol.upper() not in known:
                cause = gettext("{sign} is not one of {signs}").format(sign=repr(symbol), signs=known)
                raise LevelFault(key, cause, (column, row))
            if column >= width:
                cause = gettext("lies outside the plumbing's {width} columns").format(width=width)
                raise LevelFault(key, cause, (column, row))
            symbols[column, row] = symbol.upper()
    return symbols
