"""How a tenant looks, and each fixture that a tenant can have. `buildings` casts each building's own."""

from dataclasses import dataclass
from typing import Literal

from game.bruce.sim.places import Fixture, TenantKind
from game.stage.geometry import Point

Temper = Literal["", "-worried", "-angry"]
TEMPERS: tuple[Temper, ...] = ("", "-worried", "-angry")


@dataclass(frozen=True)
class TenantLook:
    sprites: str
    laugh: str = "giggle"
    """What a poke gets out of them, inside assets/sounds/pokes."""
    pitch: float = 1

    def sprite(self, temper: Temper = "") -> str:
        return self.sprites + temper


@dataclass(frozen=True)
class FixtureLook:
    sprite: str
    half_width: float
    spout: Point | None = None
    """Where its water runs, from the middle of its foot."""
    sat_in: bool = False
    sound: str = "bubble"


TENANT_LOOKS = {kind: TenantLook(f"bruce-kit/tenant-{number}") for number, kind in enumerate(TenantKind)}
"""A head for each part, centred on its origin."""
FIXTURE_LOOKS = {
    Fixture.SINK: FixtureLook("bruce-rooms/sink", 28, (6, -23)),
    Fixture.BATH: FixtureLook("bruce-rooms/bath", 62, (-40, -19), sat_in=True),
    Fixture.KITCHEN: FixtureLook("bruce-rooms/kitchen", 44, (-12, -25), sound="sizzle"),
    Fixture.TOILET: FixtureLook("bruce-rooms/toilet", 24, sound="squelch"),
}
