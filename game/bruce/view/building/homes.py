"""Where each tenant stands, with their fixtures: upstairs over their risers, or in a room of the board."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.bruce.sim.level.grid import Cell, Side
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.places import Fixture
from game.bruce.view.building.rooms import area_of
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.looks.tenants import FixtureLook
from game.bruce.view.plan import CEILING_PX, Plan, footing
from game.stage.easing import clamp
from game.stage.geometry import Rect

TENANT_BODY = Rect(-36, -100, 36, 0)
_RISER_CLEARANCE, _BUBBLE_ROOM_PX, _GAP_PX = 34, 142, 44


class PlacedFixture(NamedTuple):
    look: FixtureLook
    x: float
    facing: int = 1
    """-1 if it is mirrored, so that its tap is under the pipe that feeds it."""


@dataclass(frozen=True)
class Home:
    """On the page. The bottom of its `area` is the floor that they stand on."""

    area: Rect
    upstairs: bool
    scale: float
    fixtures: tuple[PlacedFixture, ...]
    """The tenant's own comes first."""
    tenant_x: float

    @property
    def tenant_sits(self) -> bool:
        return self.fixtures[0].look.sat_in

    @property
    def taken(self) -> list[Rect]:
        """Round the tenant, and then round each fixture."""
        floor, scale = self.area.bottom, self.scale
        bodies = [
            (self.tenant_x, TENANT_BODY.right, TENANT_BODY.height),
            *((x, look.half_width, 54) for look, x, _ in self.fixtures),
        ]
        return [Rect(x - half * scale, floor - tall * scale, x + half * scale, floor) for x, half, tall in bodies]


def homes_of(plan: Plan) -> list[Home]:
    """In the order of the level's tenants."""
    board, floor = plan.board, plan.room.top - CEILING_PX
    above = [tenant for tenant, cell in enumerate(board.homes) if cell is None]
    walls = dict(zip(above, pairwise(_walls(plan, [board.risers[tenant] for tenant in above])), strict=False))
    return [
        _home(plan, tenant, _room_round(plan, cell), upstairs=False)
        if cell
        else _home(plan, tenant, Rect(walls[tenant][0], -8, walls[tenant][1], floor), upstairs=True)
        for tenant, cell in enumerate(board.homes)
    ]


def gaps_upstairs(homes: list[Home]) -> list[float]:
    """The middle of each home's widest stretch of bare wall, if that would hold a window."""
    gaps = []
    for home in (home for home in homes if home.upstairs):
        edges = (
            home.area.left + 6,
            home.area.right,
            *(side for area in home.taken for side in (area.left, area.right)),
        )
        free = (
            x
            for x in range(int(home.area.left), int(home.area.right), 4)
            if not any(area.left < x < area.right for area in home.taken)
        )
        room, x = max(((min(abs(x - edge) for edge in edges), x) for x in free), default=(0, 0))
        if room >= _GAP_PX * 0.6:
            gaps.append(float(x))
    return gaps


def _room_round(plan: Plan, cell: Cell) -> Rect:
    (x, floor), room = plan.to_page(*footing(cell)), plan.board.room_at(cell)
    reach = 2.6 * plan.tile_px
    near = Rect(max(x - reach, plan.room.left), floor - reach, min(x + reach, plan.room.right), floor)
    return (area_of(plan, room) if room else near)._replace(bottom=floor)


def _home(plan: Plan, tenant: int, area: Rect, *, upstairs: bool) -> Home:
    board, looks = plan.board, BUILDING_LOOKS[plan.board.level.building].fixtures
    scale = area.bottom / 110 if upstairs else clamp(plan.scale * 1.28, 0.7, 1.15)
    ends = sorted(board.risers[tenant], key=lambda at: board.tiles[at].iron and not upstairs)
    xs = [plan.page_of(at)[0] for at in ends] or [area.centre[0]]
    own = looks[board.level.tenants[tenant].fixture]
    half = own.half_width * scale
    x = (xs[0] + xs[1]) / 2 if xs[1:] and abs(xs[1] - xs[0]) < 2.6 * half else xs[0]
    facing = -1 if ends and Side.RIGHT in board.tiles[ends[0]].sides else 1
    if own.sat_in and not upstairs:  # the bather lies clear of the pipe
        x = xs[0] + facing * 0.7 * half
    fixtures = [PlacedFixture(own, clamp(x, area.left + half + 6, area.right - half - 6), facing)]
    for at, end_x in zip(ends, xs, strict=False):
        if area.left < end_x < area.right and all(abs(end_x - other.x) > half + 24 * scale for other in fixtures):
            below = board.tiles.get(Side.DOWN.of(at))
            fixtures.append(
                PlacedFixture(looks[Fixture.TOILET if below and below.kind is TileKind.STACK else Fixture.SINK], end_x)
            )
    return Home(area, upstairs, scale, tuple(fixtures), _standing_room(plan, area, scale, fixtures))


def _walls(plan: Plan, risers: list[tuple[Cell, ...]]) -> list[float]:
    """As near to equal shares as the risers allow."""
    left, right = plan.room.left, plan.room.right
    even = [left + (right - left) * index / max(1, len(risers)) for index in range(len(risers) + 1)]
    if not all(risers) or any(first[-1] > second[0] for first, second in pairwise(risers)):
        return even
    between = (
        clamp(x, plan.page_of(first[-1])[0] + _RISER_CLEARANCE, plan.page_of(second[0])[0] - _RISER_CLEARANCE)
        for x, (first, second) in zip(even[1:-1], pairwise(risers), strict=True)
    )
    return [left, *between, right]


def _standing_room(plan: Plan, area: Rect, scale: float, fixtures: list[PlacedFixture]) -> float:
    own, own_x, facing = fixtures[0]
    if own.sat_in:
        return own_x + 18 * scale * facing
    behind = area._replace(top=area.bottom - TENANT_BODY.height * scale).grown(plan.tile_px / 4)
    in_front = [
        x for x, y in map(plan.page_of, (*plan.board.tiles, *plan.board.walkways.ladders)) if behind.holds(x, y)
    ]

    def merit(x: float) -> float:
        clear = min(abs(x - at) / scale - look.half_width for look, at, _ in fixtures)
        seen = min((abs(x - at) / scale for at in in_front), default=60)
        for_a_bubble = min(max(x - area.left, area.right - x), _BUBBLE_ROOM_PX)
        return min(clear, TENANT_BODY.right + 10) + 1.5 * min(seen, 60) + for_a_bubble / 4 - abs(x - own_x) / 20

    margin = round(TENANT_BODY.right * scale) + 12
    return max(range(int(area.left) + margin, int(area.right) - margin, 2), key=merit, default=area.centre[0])
