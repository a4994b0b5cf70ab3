"""Grids as people type them: with spaces for dots, and with `|`, `-`, `=` and `+` for pipes.

A level file passes through here once, as it is opened. A replay holds the result, so its grids are read as they stand.
"""

from dataclasses import replace

from game.bruce.sim.level.board import TALLEST, WIDEST
from game.bruce.sim.level.file import Level
from game.bruce.sim.level.grid import Cell, LevelFault, Side, rows_of
from game.bruce.sim.level.tiles import COPPER, IRON, PIPE_SIDES, offers
from game.core.words import gettext

_OTHER_GRIDS = ("floors", "marks", "rooms", "gas")
_KEYBOARD_PIPES = {"-": (Side.LEFT, Side.RIGHT), "=": (Side.LEFT, Side.RIGHT), "|": (Side.UP, Side.DOWN), "+": ()}
_INDENT_STEP = 4


def with_plain_grids(level: Level) -> Level:
    """The same level, drawn with dots and box signs. A grid that reads alike either way is left as it was typed."""
    typed = {key: _lines_of(getattr(level, key)) for key in ("plumbing", *_OTHER_GRIDS)}
    drawn = {key: lines for key, lines in typed.items() if any(map(str.strip, lines))}
    if "plumbing" not in drawn or len(rows_of(level.plumbing)) > TALLEST:
        return level
    plumbing = drawn.pop("plumbing")
    others = list(drawn.values())
    margin, (top, bottom) = _margin_of(plumbing, others), _rows_meant(plumbing, others)
    grids = {key: _aligned(lines, margin, top, bottom - top) for key, lines in drawn.items()}
    rows = [line[margin:] for line in plumbing[top:bottom]]
    width = _width_of(rows, list(grids.values()))
    if width > WIDEST:
        return level
    grids["plumbing"] = _with_box_signs([row.rstrip().ljust(width) for row in rows])
    plain = {key: "".join(f"{_dotted(row) or '.'}\n" for row in grid) for key, grid in grids.items()}
    changed = {key: text for key, text in plain.items() if _shape(text, key) != _shape(getattr(level, key), key)}
    return replace(level, **changed)  # type: ignore[arg-type]


def _lines_of(drawing: str) -> list[str]:
    """Without the line that holds only the closing quotes."""
    lines = drawing.splitlines()
    return lines[:-1] if lines and not drawing.endswith("\n") and not lines[-1].strip() else lines


def _indents(lines: list[str]) -> list[int]:
    return [len(line) - len(line.lstrip()) for line in lines if line.strip()]


def _has_dots(lines: list[str]) -> bool:
    return any("." in line for line in lines)


def _margin_of(plumbing: list[str], others: list[list[str]]) -> int:
    """The indentation of the board's first column. Without a dot or a main there, that column may be empty."""
    indent = min(_indents(plumbing))
    if _has_dots(plumbing) or any(line[indent:].upper().startswith("M") for line in plumbing):
        return indent
    return min([indent - indent % _INDENT_STEP, *(min(_indents(lines)) for lines in others)])


def _rows_meant(plumbing: list[str], others: list[list[str]]) -> tuple[int, int]:
    """A blank line is an empty row if its spaces fill the row, or if another grid draws in that row."""
    width = max(len(line.rstrip()) for line in plumbing)
    rows = [row for row, line in enumerate(plumbing) if line.strip() or len(line) >= width]
    for lines in others:
        if len(lines) == len(plumbing) and not _has_dots(plumbing):
            rows += [row for row, line in enumerate(lines) if line.strip()]
    return min(rows), max(rows) + 1


def _aligned(lines: list[str], margin: int, top: int, height: int) -> list[str]:
    """Laid over the plumbing as it is typed, unless it shows its own edges."""
    drawn = [row for row, line in enumerate(lines) if line.strip()]
    first, end, indents = drawn[0], drawn[-1] + 1, _indents(lines)
    if end - first < height and top <= first and end <= top + height <= len(lines):
        first, end = top, top + height
    has_an_edge = len(set(indents)) == 1 and any(line.lstrip().startswith(".") for line in lines)
    indent = min(indents) if has_an_edge else min(margin, *indents)
    return [line[indent:] for line in lines[first:end]]


def _width_of(rows: list[str], others: list[list[str]]) -> int:
    """Spaces at the ends of the rows are empty columns if every row has them, or if another grid draws there."""
    width = max(len(row.rstrip()) for row in rows)
    if _has_dots(rows) or any(row[width - 1 :].upper().startswith("M") for row in rows):
        return width
    padded = len(rows[0]) if len(set(map(len, rows))) == 1 else 0
    widest = max(width, padded, *(len(row.rstrip()) for grid in others for row in grid))
    return widest if widest <= WIDEST else width


def _dotted(row: str) -> str:
    return "".join("." if sign.isspace() and sign != "\t" else sign for sign in row.rstrip("\t"))


def _shape(drawing: str, key: str) -> list[str]:
    """What is read from a grid. Only the plumbing's width matters."""
    rows = [_dotted(row) for row in rows_of(drawing)]
    width = max(map(len, rows)) if key == "plumbing" else 0
    return [row.rstrip(".").ljust(width, ".") for row in rows]


def _with_box_signs(rows: list[str]) -> list[str]:
    signs = {(column, row): sign.upper() for row, line in enumerate(rows) for column, sign in enumerate(line)}
    iron = _iron_in(signs)
    swapped = {}
    for at in (at for at in signs if signs[at] in _KEYBOARD_PIPES):
        sides = _KEYBOARD_PIPES[signs[at]] or tuple(side for side in Side if _is_joined(signs, at, side))
        square = ((at[0] + 1, at[1]), (at[0], at[1] + 1), (at[0] + 1, at[1] + 1))
        if len(sides) < 2 or all(signs.get(corner) == "+" for corner in (at, *square)):
            cause = gettext("cannot tell which way this + joins; draw it as one of {signs}")
            raise LevelFault("plumbing", cause.format(signs=(IRON if at in iron else COPPER)[2:]), at)
        swapped[at] = next(sign for sign in (IRON if at in iron else COPPER) if PIPE_SIDES[sign] == sides)
    return ["".join(swapped.get((x, y), sign) for x, sign in enumerate(line)) for y, line in enumerate(rows)]


def _is_joined(signs: dict[Cell, str], at: Cell, side: Side) -> bool:
    def faces(cell: Cell, towards: Side) -> bool:
        sign = signs.get(cell, ".")
        return sign == "+" or towards in _KEYBOARD_PIPES.get(sign, ()) or offers(sign, cell, towards)

    return faces(at, side) and faces(side.of(at), side.opposite)


def _iron_in(signs: dict[Cell, str]) -> list[Cell]:
    """A keyboard's pipe is iron if it leads to iron, and copper if not."""
    iron = [at for at, sign in signs.items() if sign in f"{IRON}=PTS"]
    for at in iron:
        joined = (side.of(at) for side in Side if _is_joined(signs, at, side))
        iron += [other for other in joined if other not in iron and signs[other] in "|-+VG"]
    return iron
