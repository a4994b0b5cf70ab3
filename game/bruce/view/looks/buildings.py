"""What makes each building its own: its walls, walkways, times of day, tenants and toys."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.bruce.sim.level.file import Level
from game.bruce.sim.places import Building, Fixture, TenantKind
from game.bruce.view.building import outdoors, upper_floor
from game.bruce.view.looks import toys
from game.bruce.view.looks.skies import DUSK, MORNING, NIGHT, NOON, SUNSET, Sky
from game.bruce.view.looks.tenants import FIXTURE_LOOKS, FixtureLook, TenantLook
from game.bruce.view.looks.toys import IN_THE_EARTH, OutdoorToy
from game.core.words import N_
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas


@dataclass(frozen=True)
class BuildingLook:
    sheet: str
    """Its tenants and toys. tools/art/bruce_places draws it."""
    wall: str | None
    """The sprite of its back wall. Without one it is divided into rooms."""
    pictures: tuple[Rect, ...]
    """Parts of that wall, on the page, that no toy should be hung over."""
    frame: str
    """The cut edge of its walls and floors."""
    timber: str
    girder: str
    """The top of its walkways, and their edge."""
    outdoors: Callable[[Canvas, Rect, float, Sky], None]
    upstairs: Callable[[Canvas, upper_floor.Storey], None]
    skies: tuple[Sky, ...]
    cast: Mapping[TenantKind, TenantLook]
    toys: tuple[toys.Toy, ...]
    site: str
    """Its name on the report card."""
    on_map: str
    map_wall: str
    """Its sprite on the map, and the colour of its basement there."""
    fixtures: Mapping[Fixture, FixtureLook] = field(default_factory=FIXTURE_LOOKS.copy)
    outdoor_toys: tuple[OutdoorToy, ...] = IN_THE_EARTH
    green_water: bool = False
    waterfall: Rect | None = None
    """Where one falls in its back wall, on the page."""
    panes: tuple[tuple[Point, ...], ...] = ()
    """The outline of each window in the back wall. They are drawn by day, and take the colour of an evening sky."""

    @property
    def client(self) -> TenantLook:
        """Who rang for Bruce."""
        return self.cast[CLIENTS_PART]

    @property
    def sheets(self) -> tuple[str, ...]:
        return (self.sheet, self.wall.partition("/")[0]) if self.wall else (self.sheet,)


CLIENTS_PART = TenantKind.GRANNY


def cast_of(level: Level) -> list[TenantLook]:
    """The level's four tenants, each standing on the origin and about 100 px tall."""
    return [BUILDING_LOOKS[level.building].cast[tenant.who] for tenant in level.tenants]


def _cast(sheet: str, *players: tuple[str, str, float]) -> dict[TenantKind, TenantLook]:
    """A sprite, a laugh and its pitch for each part, in their order."""
    looks = (TenantLook(f"{sheet}/{name}", laugh, pitch) for name, laugh, pitch in players)
    return dict(zip(TenantKind, looks, strict=True))


SEWER_WEIR = Rect(500, 598, 728, 672)
_CURTAIN = ((31, 176), (36, 193), (44, 208), (55, 218), (55, 242))
_BETWEEN_CURTAINS = (*_CURTAIN, *((-across, y) for across, y in reversed(_CURTAIN)))

BUILDING_LOOKS = {
    Building.GRANNY: BuildingLook(
        sheet="bruce-granny",
        wall="bruce-granny-wall/wall",
        pictures=(Rect(210, 114, 370, 264), Rect(860, 114, 1020, 264), Rect(470, 232, 760, 670)),
        frame="#f3dcc0",
        timber="#e0b884",
        girder="#a8704a",
        outdoors=outdoors.garden,
        upstairs=upper_floor.cottage,
        skies=(MORNING, NOON, SUNSET, DUSK, NIGHT),
        cast=_cast(
            "bruce-granny",
            ("granny", "hello", 1.25),
            ("grandson", "giggle", 1.3),
            ("grandpa", "hello", 0.7),
            ("dog", "woof", 1),
        ),
        toys=toys.GRANNYS_TOYS,
        panes=tuple(tuple((x + across, y) for across, y in _BETWEEN_CURTAINS) for x in (290, 940)),
        site=N_("GRANNY'S HOUSE"),
        on_map="bruce-map/granny",
        map_wall="#efd0d2",
    ),
    Building.HEIGHTS: BuildingLook(
        sheet="bruce-heights",
        wall="bruce-heights-wall/wall",
        pictures=(
            Rect(204, 114, 336, 238),
            Rect(554, 114, 686, 238),
            Rect(442, 400, 800, 670),
            Rect(894, 430, 1026, 670),
        ),
        frame="#d8c8c4",
        timber="#e0d0b4",
        girder="#6f8d99",
        outdoors=outdoors.seaside,
        upstairs=upper_floor.apartments,
        skies=(NOON, SUNSET, NIGHT, MORNING, DUSK),
        cast=_cast(
            "bruce-heights",
            ("caller", "hello", 1.1),
            ("swimmer", "giggle", 1.35),
            ("bather", "giggle", 0.9),
            ("cook", "hello", 0.65),
        ),
        toys=toys.HEIGHTS_TOYS,
        site=N_("WOLLONGONG HEIGHTS"),
        on_map="bruce-map/heights",
        map_wall="#b7ccc2",
    ),
    Building.RESTAURANT: BuildingLook(
        sheet="bruce-restaurant",
        wall="bruce-restaurant-wall/wall",
        pictures=(
            Rect(156, 114, 244, 696),
            Rect(488, 114, 760, 696),
            Rect(488, 540, 760, 696),
            Rect(842, 222, 1050, 462),
        ),
        frame="#f3ddb8",
        timber="#f4dcb0",
        girder="#96583c",
        outdoors=outdoors.city,
        upstairs=upper_floor.dining_room,
        skies=(DUSK, NIGHT, NOON, SUNSET, MORNING),
        cast=_cast(
            "bruce-restaurant",
            ("walrus", "honk", 0.55),
            ("diner", "meow", 1),
            ("penguin", "honk", 1.3),
            ("octopus", "bubble", 1),
        ),
        toys=toys.RESTAURANTS_TOYS,
        fixtures={
            **FIXTURE_LOOKS,
            Fixture.SINK: FixtureLook("bruce-restaurant/steel-sink", 30, (6, -36)),
            Fixture.BATH: FixtureLook("bruce-restaurant/urn", 28, (24, -6), sound="toot"),
            Fixture.KITCHEN: FixtureLook("bruce-restaurant/counter", 46, (-12, -36), sound="clink"),
        },
        site=N_("THE RESTAURANT"),
        on_map="bruce-map/restaurant",
        map_wall="#f0dca6",
    ),
    Building.SEWER: BuildingLook(
        sheet="bruce-sewer",
        wall="bruce-sewer-wall/wall",
        pictures=(Rect(434, 210, 794, 696), Rect(192, 338, 376, 590), Rect(858, 338, 1042, 590)),
        frame="#7a6e90",
        timber="#a8907c",
        girder="#4a6478",
        outdoors=outdoors.street,
        upstairs=upper_floor.pavement,
        skies=(DUSK, SUNSET, NIGHT, MORNING, NOON),
        cast=_cast(
            "bruce-sewer",
            ("sweeper", "hello", 0.85),
            ("rats", "squeak", 1),
            ("crocodile", "roar", 0.8),
            ("mole", "giggle", 0.75),
        ),
        toys=toys.SEWERS_TOYS,
        fixtures={
            Fixture.SINK: FixtureLook("bruce-sewer/hydrant", 20, (19, -10), sound="clang"),
            Fixture.BATH: FixtureLook("bruce-sewer/standpipe", 18, (-25, -58)),
            Fixture.KITCHEN: FixtureLook("bruce-sewer/fountain", 28, (16, -30)),
            Fixture.TOILET: FixtureLook("bruce-sewer/dunny", 30, sound="knock"),
        },
        green_water=True,
        waterfall=SEWER_WEIR,
        site=N_("THE SEWER"),
        on_map="bruce-map/sewer",
        map_wall="#a9b79a",
    ),
    Building.DOLLHOUSE: BuildingLook(
        sheet="bruce-dollhouse",
        wall=None,
        pictures=(),
        frame="#fff3dc",
        timber="#fff0d0",
        girder="#f4a3bc",
        outdoors=outdoors.playroom,
        upstairs=upper_floor.roof,
        skies=(NOON, DUSK, NIGHT, MORNING, SUNSET),
        cast=_cast(
            "bruce-dollhouse",
            ("doll", "giggle", 1.5),
            ("teddy", "squeak", 0.5),
            ("dinosaur", "roar", 1.5),
            ("robot", "beep", 1),
        ),
        toys=(),
        outdoor_toys=toys.ON_THE_PLAYROOM_FLOOR,
        fixtures={
            **FIXTURE_LOOKS,
            Fixture.BATH: FixtureLook("bruce-dollhouse/tub", 62, (-38, -30), sat_in=True),
            Fixture.KITCHEN: FixtureLook("bruce-dollhouse/dresser", 46, (-12, -48), sound="clink"),
        },
        site=N_("THE DOLLHOUSE"),
        on_map="bruce-map/dollhouse",
        map_wall="#d9c8ee",
    ),
}
