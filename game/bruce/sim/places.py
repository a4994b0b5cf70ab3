"""The buildings, the people who live in them, their fixtures and their rooms. `view/looks` has a row for each."""

from dataclasses import dataclass
from enum import StrEnum

from game.bruce.sim.fluids.kinds import Fluid


class Fixture(StrEnum):
    """Each has its name in files, and what runs out of it into a waste pipe."""

    SINK = "sink", Fluid.GREY
    BATH = "bath", Fluid.GREY
    KITCHEN = "kitchen", Fluid.GREY
    TOILET = "toilet", Fluid.SEWAGE

    waste: Fluid

    def __new__(cls, name: str, waste: Fluid) -> "Fixture":
        fixture = str.__new__(cls, name)
        fixture._value_, fixture.waste = name, waste
        return fixture


class TenantKind(StrEnum):
    """A part that each building casts from its own people. Each has its name in files, and its usual fixture."""

    GRANNY = "granny", Fixture.SINK
    KID = "kid", Fixture.TOILET
    BATHER = "bather", Fixture.BATH
    CHEF = "chef", Fixture.KITCHEN

    usual_fixture: Fixture

    def __new__(cls, name: str, usual_fixture: Fixture) -> "TenantKind":
        kind = str.__new__(cls, name)
        kind._value_, kind.usual_fixture = name, usual_fixture
        return kind


class Building(StrEnum):
    """Each has its name in files, and the things that its clogs can cough up. Profiles keep those by name."""

    GRANNY = "granny", "teeth specs teapot sock ring umbrella"
    HEIGHTS = "heights", "duck toothbrush car ball ukulele plane"
    RESTAURANT = "restaurant", "chicken lobster ice-cream bone goldfish key"
    SEWER = "sewer", "frog boot anchor boat crown starfish"
    DOLLHOUSE = "dollhouse", "teddy robot doll dino horse rocket"

    finds: tuple[str, ...]

    def __new__(cls, name: str, finds: str) -> "Building":
        building = str.__new__(cls, name)
        building._value_, building.finds = name, tuple(finds.split())
        return building


class RoomKind(StrEnum):
    """Each has its name, and its letter in a level's `rooms`."""

    ATTIC = "attic", "A"
    BATHROOM = "bathroom", "B"
    CELLAR = "cellar", "C"
    HALL = "hall", "H"
    KITCHEN = "kitchen", "K"
    LOUNGE = "lounge", "L"
    NURSERY = "nursery", "N"
    BEDROOM = "bedroom", "Z"

    letter: str

    def __new__(cls, name: str, letter: str) -> "RoomKind":
        kind = str.__new__(cls, name)
        kind._value_, kind.letter = name, letter
        return kind


@dataclass(frozen=True)
class Tenant:
    who: TenantKind
    fixture: Fixture = None  # type: ignore[assignment]  # left out of a file, it is the usual one

    def __post_init__(self) -> None:
        object.__setattr__(self, "fixture", self.fixture or self.who.usual_fixture)
