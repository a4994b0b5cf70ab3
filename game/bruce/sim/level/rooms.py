"""The rooms that a level draws. A tenant who lives in one minds water coming into it."""

import itertools
from dataclasses import dataclass

from game.bruce.sim.level.grid import Cell, LevelFault, Side, symbols_in
from game.bruce.sim.places import RoomKind
from game.core.words import gettext


@dataclass(frozen=True)
class Room:
    """Its first and last columns and rows."""

    kind: RoomKind
    left: int
    top: int
    right: int
    bottom: int

    def holds(self, at: Cell) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom


def rooms_in(drawing: str, width: int, height: int) -> tuple[Room, ...]:
    """Each rectangle of one letter is a room. They come in reading order."""
    kinds = {kind.letter: kind for kind in RoomKind}
    letters = symbols_in("rooms", drawing, "".join(kinds), width, height)
    rooms = []
    while letters:
        corner, letter = next(iter(letters.items()))
        cells = _take_patch(letters, corner)
        columns, rows = zip(*cells, strict=True)
        room = Room(kinds[letter], min(columns), min(rows), max(columns), max(rows))
        for row, column in itertools.product(range(room.top, room.bottom + 1), range(room.left, room.right + 1)):
            if (column, row) not in cells:
                cause = gettext("a room must be a rectangle, so this needs the letter {letter}").format(letter=letter)
                raise LevelFault("rooms", cause, (column, row))
        rooms.append(room)
    return tuple(rooms)


def _take_patch(letters: dict[Cell, str], start: Cell) -> list[Cell]:
    letter, cells = letters.pop(start), [start]
    for at in cells:
        for beside in (side.of(at) for side in Side):
            if letters.get(beside) == letter:
                del letters[beside]
                cells.append(beside)
    return cells
