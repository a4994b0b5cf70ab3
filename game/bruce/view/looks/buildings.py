"""What makes each building its own: colours, the pattern on its wall, and its props."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from game.bruce.sim.places import Building
from game.core.words import N_
from game.stage.colours import faded
from game.stage.geometry import Rect, arc, star
from game.stage.render.canvas import Canvas

_LIGHT, _DARK = faded("#fffbea", 0.2), faded("#3a4a66", 0.085)


def _bricks(canvas: Canvas, room: Rect, width: int = 42, height: int = 21, patches: int = 20) -> None:
    luck = random.Random(8)
    columns, rows = int(room.width // width), int(room.height // height)
    bare = {
        (column + luck.randint(-1, 1), row + luck.randint(-1, 1))
        for column, row in [(luck.randrange(2, columns - 2), luck.randrange(2, rows - 3)) for _ in range(patches)]
        for _ in range(6)
    }
    for column, row in sorted(bare):
        x, y = room.left + (column + row % 2 / 2) * width, room.top + row * height
        canvas.patch(x, y, width - 4, height - 4, luck.choice((_LIGHT, _DARK)), radius=height / 5)


def _planks(canvas: Canvas, room: Rect) -> None:
    luck = random.Random(3)
    for x in range(int(room.left) + 50, int(room.right) - 24, 52):
        canvas.patch(x, room.centre[1], 48, room.height, faded("#fffbea", luck.uniform(0.02, 0.16)))
    for x in range(int(room.left) + 24, int(room.right), 52):
        canvas.stroke([(x, room.top), (x, room.bottom)], 1.6, _DARK, wobble=1)
        knot = arc(x + luck.uniform(14, 38), luck.uniform(room.top + 30, room.bottom - 60), 3.5, 8)
        canvas.stroke(knot, 1.6, _DARK)


def _tiles(canvas: Canvas, room: Rect) -> None:
    side = 36
    for row in range(int(room.height // side) + 1):
        for column in range(int(room.width // side)):
            chequer = row in (3, 4) and (row + column) % 2
            x, y = room.left + (column + 0.5) * side, room.bottom - (row + 0.2) * side
            canvas.patch(x, y, side - 3, side - 3, faded("#c85a55", 0.22) if chequer else _LIGHT, radius=4)


def _vaults(canvas: Canvas, room: Rect) -> None:
    _bricks(canvas, room, 58, 30, 30)
    for bay in range(3):
        x, y, radius = room.left + 20 + (room.width - 20) * (bay + 0.5) / 3, room.top + 220, 126
        vault = [(x - radius, room.bottom), *arc(x, y, radius, start=3.1416), (x + radius, room.bottom)]
        canvas.fill(vault, faded("#24424a", 0.17), to=faded("#24424a", 0.05))
        canvas.stroke(vault, 20, _LIGHT, dash=(12, 26))


def _wallpaper(canvas: Canvas, room: Rect) -> None:
    for x in range(int(room.left) + 44, int(room.right) - 10, 64):
        canvas.patch(x, room.centre[1], 26, room.height, _LIGHT)
    for index, x in enumerate(range(int(room.left) + 76, int(room.right) - 10, 64)):
        for y in range(int(room.top) + 24 + index % 2 * 32, int(room.bottom) - 40, 64):
            canvas.fill(star(x, y, 7, 3.6), faded("#fffbea", 0.5))


@dataclass(frozen=True)
class BuildingLook:
    wall: str
    pattern: Callable[[Canvas, Rect], None]
    floor: str
    frame: str
    """The cut edge of the walls and ceiling."""
    sky: tuple[str, str]
    rooms: tuple[str, str, str, str]
    hung: tuple[str, ...]
    stood: str
    site: str
    """Its name on the report card."""
    on_map: str
    map_wall: str
    """Its sprite on the map, and the colour of its basement there."""


_PASTELS = ("#f4cfcf", "#fbe6a8", "#c4e6e8", "#d5e8b8")
BUILDING_LOOKS = {
    Building.GRANNY: BuildingLook(
        *("#d3c8ac", _planks, "#b99a7c", "#f3dcc0", ("#8fd2f0", "#d3f0f7")),
        rooms=("#e6d0f0", "#fbe6a8", "#c4e6e8", "#f4cfcf"),
        hung=("washing", "jam", "sampler", "cuckoo", "vent"),
        stood="washer",
        site=N_("GRANNY'S HOUSE"),
        on_map="bruce-map/granny",
        map_wall="#efd0d2",
    ),
    Building.HEIGHTS: BuildingLook(
        *("#b7ccc2", _bricks, "#c9bba8", "#efe0c4", ("#a9ddf0", "#c4e9f4")),
        rooms=_PASTELS,
        hung=("surfboard", "meters", "vent", "jam"),
        stood="boxes",
        site=N_("WOLLONGONG HEIGHTS"),
        on_map="bruce-map/heights",
        map_wall="#b7ccc2",
    ),
    Building.RESTAURANT: BuildingLook(
        *("#bccfd6", _tiles, "#cf9f88", "#e2a48c", ("#f2a08a", "#fbdca0")),
        rooms=("#f7c6b0", "#fbe6a8", "#d5e8b8", "#f6efe0"),
        hung=("pans", "sausages", "cheese"),
        stood="barrel",
        site=N_("THE RESTAURANT"),
        on_map="bruce-map/restaurant",
        map_wall="#f0dca6",
    ),
    Building.SEWER: BuildingLook(
        *("#a3b69e", _vaults, "#9aa08c", "#b9b8b0", ("#3d4a86", "#8a86c0")),
        rooms=("#d8d4ea", "#e6dcb4", "#bcd8dc", "#ccdcb8"),
        hung=("outfall", "lifebuoy", "lantern", "outfall", "lantern"),
        stood="toadstools",
        site=N_("THE SEWER"),
        on_map="bruce-map/sewer",
        map_wall="#a9b79a",
    ),
    Building.DOLLHOUSE: BuildingLook(
        *("#d9c6dc", _wallpaper, "#dcb88e", "#f9c8d6", ("#b9c8f6", "#fbe0ec")),
        rooms=_PASTELS[::-1],
        hung=("curtains", "bunting", "cuckoo", "curtains", "bunting", "sampler"),
        stood="teddy",
        site=N_("THE DOLLHOUSE"),
        on_map="bruce-map/dollhouse",
        map_wall="#d9c8ee",
    ),
}
