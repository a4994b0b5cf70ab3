"""Which shifts are on which page of the map."""

from dataclasses import dataclass

from game.bruce.play.campaign import campaign, shipped_level
from game.bruce.sim.places import Building
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.menus.street import POST_OFFICE, STOPS_ON_A_PAGE, STREETS, Street
from game.core.mods.levels import SharedLevel, shared_levels
from game.core.words import N_

_SHARED_WALL = "#e2cfa8"


@dataclass(frozen=True)
class Page:
    building: Building | None
    """None for the shifts that mods add."""
    shifts: tuple[str, ...] = ()
    shared: tuple[SharedLevel, ...] = ()

    @property
    def endless(self) -> str | None:
        return campaign().endless_shifts.get(self.building) if self.building else None

    @property
    def street(self) -> Street:
        return STREETS[self.building] if self.building else POST_OFFICE

    @property
    def sprite(self) -> str:
        return BUILDING_LOOKS[self.building].on_map if self.building else "bruce-map-props/parcel"

    @property
    def wall(self) -> str:
        return BUILDING_LOOKS[self.building].map_wall if self.building else _SHARED_WALL

    @property
    def title(self) -> str:
        return BUILDING_LOOKS[self.building].site if self.building else N_("SHARED")


def map_pages() -> list[Page]:
    """A place with more shifts than a page holds has more pages."""
    pages = []
    for building in Building:
        shifts = tuple(name for name in campaign().shifts if shipped_level(name).building is building)
        starts = range(0, len(shifts), STOPS_ON_A_PAGE)
        pages += [Page(building, shifts[start : start + STOPS_ON_A_PAGE]) for start in starts]
    shared = tuple(shared_levels("bruce"))
    starts = range(0, len(shared), STOPS_ON_A_PAGE)
    return pages + [Page(None, shared=shared[start : start + STOPS_ON_A_PAGE]) for start in starts]
