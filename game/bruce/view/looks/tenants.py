"""How each tenant looks, and each fixture that a tenant can have."""

from dataclasses import dataclass
from typing import Literal

from game.bruce.sim.places import Fixture, TenantKind
from game.stage.geometry import Point

Temper = Literal["", "-worried", "-angry"]
TEMPERS: tuple[Temper, ...] = ("", "-worried", "-angry")


@dataclass(frozen=True)
class TenantLook:
    sprites: str

    def sprite(self, temper: Temper = "") -> str:
        return self.sprites + temper


@dataclass(frozen=True)
class FixtureLook:
    sprite: str
    half_width: float
    spout: Point | None = None
    """Where its water runs, from the middle of its foot."""
    sat_in: bool = False


TENANT_LOOKS = {
    TenantKind.GRANNY: TenantLook("bruce-kit/tenant-0"),
    TenantKind.KID: TenantLook("bruce-kit/tenant-1"),
    TenantKind.BATHER: TenantLook("bruce-kit/tenant-2"),
    TenantKind.CHEF: TenantLook("bruce-kit/tenant-3"),
}
FIXTURE_LOOKS = {
    Fixture.SINK: FixtureLook("bruce-rooms/sink", 28, (6, -23)),
    Fixture.BATH: FixtureLook("bruce-rooms/bath", 62, (-40, -19), sat_in=True),
    Fixture.KITCHEN: FixtureLook("bruce-rooms/kitchen", 44, (-12, -25)),
    Fixture.TOILET: FixtureLook("bruce-rooms/toilet", 24),
}
