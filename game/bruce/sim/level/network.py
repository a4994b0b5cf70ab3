"""The graph behind the tiles: sections, what flows where, and which valves still a pipe."""

import functools
import itertools
from collections.abc import Mapping
from dataclasses import dataclass

from game.bruce.sim.fluids.kinds import Fluid, foulness
from game.bruce.sim.level.grid import Cell, LevelFault, Side, tiles_apart
from game.bruce.sim.level.tiles import Tile, TileKind, tile_fault
from game.bruce.sim.places import Tenant
from game.core.words import gettext

Shut = frozenset[Cell]
ALL_OPEN: Shut = frozenset()
LARGEST_CUT = 3
"""The most valves that a player is ever asked to shut for one leak."""
_REMEMBERED_STATES = 512


@dataclass(frozen=True)
class Stream:
    """What runs through one live tile. A shut valve has a side that it enters by, and none that it leaves by."""

    fluid: Fluid
    enters: tuple[Side, ...]
    leaves: tuple[Side, ...]
    distance: int
    """Tiles from the source, so that draining and filling can be shown in order."""


@dataclass(frozen=True)
class Supply:
    """What a set of shut valves leaves running."""

    live: Mapping[Cell, int]
    """Each live tile's distance from its source."""
    starved: tuple[Cell, ...]
    """Supply risers that are dry, and waste risers that cannot drain or whose shared supply is dry."""


class Network:
    def __init__(self, tiles: Mapping[Cell, Tile], tenants: tuple[Tenant, ...]) -> None:
        self.tiles, self._tenants = tiles, tenants
        self.joined = {at: [s.of(at) for s in tile.sides if s.of(at) in tiles] for at, tile in tiles.items()}
        self.valves = self.of_kind(TileKind.VALVE)
        self.risers = tuple(at for at, tile in tiles.items() if tile.tenant is not None)
        """A fixture inside the board counts as a riser."""
        self._mains = self.of_kind(TileKind.MAIN)
        stacks = self.of_kind(TileKind.STACK)
        self.stack_feet = tuple(at for at in stacks if len(self.joined[at]) < len(tiles[at].sides))
        self._downhill = self._ways_to_the_sewer()
        self.drains = {at: self.way_down(at) for at in self.risers if tiles[at].iron}
        """Each waste riser's way down to the sewer."""
        self.section_of = self._number_sections()
        """Every tile's section, from 0, but for valves and floor drains, which are in none."""
        self.supply = functools.lru_cache(_REMEMBERED_STATES)(self._supply)
        self.streams = functools.lru_cache(_REMEMBERED_STATES)(self._streams)
        """`streams(shut, heat, pumping)` has an entry for each live tile."""
        self.cuts = functools.lru_cache(_REMEMBERED_STATES)(self._cuts)
        """`cuts(at, shut)` lists the sets of further valves that would still a tile, the kindest first."""

    def of_kind(self, kind: TileKind) -> tuple[Cell, ...]:
        return tuple(at for at, tile in self.tiles.items() if tile.kind is kind)

    def way_down(self, at: Cell) -> list[Cell]:
        """The iron from a tile to the foot of its stack."""
        way = [at]
        while way[-1] in self._downhill:
            way.append(self._downhill[way[-1]])
        return way

    def runs_through(self, at: Cell) -> list[list[Cell]]:
        """Each waste run that an iron tile is part of, from its top to the sewer."""
        return [way for way in self.drains.values() if at in way] or [self.way_down(at)]

    def feeds(self, waste_riser: Cell) -> list[Cell]:
        """The same tenant's supply risers, nearest first. A tenant who has none shares the nearest neighbour's."""
        tenant = self.tiles[waste_riser].tenant
        supplies = sorted(
            (at for at in self.risers if at not in self.drains), key=lambda at: tiles_apart(at, waste_riser)
        )
        return [at for at in supplies if self.tiles[at].tenant == tenant] or supplies[:1]

    def spread(self, sources: tuple[Cell, ...], stops: Shut = ALL_OPEN) -> dict[Cell, int]:
        """Distances along the pipes, reaching each stop but going no further."""
        distance, found = dict.fromkeys(sources, 0), list(sources)
        for at in found:
            if at not in stops:
                for onward in self.joined[at]:
                    if onward not in distance:
                        distance[onward] = distance[at] + 1
                        found.append(onward)
        return distance

    def _ways_to_the_sewer(self) -> dict[Cell, Cell]:
        height, supplied = self.spread(self.stack_feet), self.spread(self._mains)
        if not self._mains:
            raise LevelFault("plumbing", gettext("needs a main, M, in the first or last column"))
        for at, tile in self.tiles.items():
            if tile.sides and at not in (height if tile.iron else supplied):
                to_a_stack = gettext("this {tile} is not joined to a soil stack that reaches the bottom row")
                to_the_main = gettext("this {tile} is not joined to the main")
                raise tile_fault(to_a_stack if tile.iron else to_the_main, tile.kind, at)
        return {at: min(self.joined[at], key=height.__getitem__) for at in height if height[at]}

    def _number_sections(self) -> dict[Cell, int]:
        sections: dict[Cell, int] = {}
        valves, numbers = frozenset(self.valves), itertools.count()
        for at, tile in self.tiles.items():
            if tile.sides and at not in sections and at not in valves:
                run = (member for member in self.spread((at,), valves) if member not in valves)
                sections |= dict.fromkeys(run, next(numbers))
        return sections

    def _supply(self, shut: Shut) -> Supply:
        live = self.spread(self._mains, shut)
        starved = [at for at in self.risers if at not in live and at not in self.drains]
        for riser, way in self.drains.items():
            shares_a_dry_riser = any(
                feed not in live and self.tiles[feed].tenant != self.tiles[riser].tenant for feed in self.feeds(riser)
            )
            if shares_a_dry_riser or not shut.isdisjoint(way):
                starved.append(riser)
            for distance, at in enumerate(self._running_part(riser, live, shut)):
                live.setdefault(at, distance)
        return Supply(live, tuple(starved))

    def _running_part(self, riser: Cell, live: Mapping[Cell, int], shut: Shut) -> list[Cell]:
        way = self.drains[riser]
        if not any(feed in live for feed in self.feeds(riser)):
            return []
        return way[: next((index + 1 for index, at in enumerate(way) if at in shut), len(way))]

    def _streams(self, shut: Shut, heat: bool, pumping: bool) -> Mapping[Cell, Stream]:
        live = self.supply(shut).live
        streams: dict[Cell, Stream] = {}
        for at, distance in live.items():
            tile = self.tiles[at]
            if not tile.iron:
                feeders = [s for s in tile.sides if s.of(at) in streams and s.opposite in streams[s.of(at)].leaves]
                enters = tuple(feeders or (s for s in tile.sides if s.of(at) not in self.tiles))
                heated = tile.kind is TileKind.BOILER or any(streams[s.of(at)].fluid is Fluid.HOT for s in feeders)
                leaves = () if at in shut else tuple(side for side in tile.sides if side not in enters)
                streams[at] = Stream(Fluid.HOT if heat and heated else Fluid.COLD, enters, leaves, distance)
        for riser in self.drains:
            fixture = self._tenants[self.tiles[riser].tenant or 0].fixture
            self._pour(self._running_part(riser, live, shut), fixture.waste, shut, streams)
        for pump in self.of_kind(TileKind.PUMP) if pumping else ():
            # The pump's own line stops short of the pipe that it joins, so it never keeps a leak live.
            outfall = itertools.takewhile(self._only_pumped, self.way_down(pump) if self.joined[pump] else ())
            self._pour(list(outfall), Fluid.GREY, shut, streams)
        return streams

    def _only_pumped(self, at: Cell) -> bool:
        return not any(at in way for way in self.drains.values())

    def _pour(self, way: list[Cell], fluid: Fluid, shut: Shut, streams: dict[Cell, Stream]) -> None:
        enters = Side.DOWN if way and self.tiles[way[0]].kind is TileKind.PUMP else Side.UP
        for distance, at in enumerate(way):
            leaves = next((side for side in Side if side.of(at) == self._downhill.get(at)), Side.DOWN)
            before = streams.get(at, Stream(fluid, (), (), distance))
            fluid = Fluid.SEWAGE if self.tiles[at].kind is TileKind.STACK else max(fluid, before.fluid, key=foulness)
            sides = before.enters if enters in before.enters else (*before.enters, enters)
            streams[at] = Stream(fluid, sides, () if at in shut else (leaves,), before.distance)
            enters = leaves.opposite

    @functools.cached_property
    def smallest_cuts(self) -> dict[Cell, list[Shut]]:
        """For each tile, the sets of valves that still it with none to spare."""
        running = self.supply(ALL_OPEN).live.keys()
        cuts: dict[Cell, list[Shut]] = {at: [] for at in self.tiles}
        stilled_by: dict[Shut, set[Cell]] = {ALL_OPEN: set()}
        for size in range(1, LARGEST_CUT + 1):
            for valves in map(frozenset, itertools.combinations(self.valves, size)):
                stilled_by[valves] = running - self._supply(valves).live.keys()
                for at in stilled_by[valves].difference(*(stilled_by[valves - {valve}] for valve in valves)):
                    cuts[at].append(valves)
        return cuts

    def _cuts(self, at: Cell, shut: Shut) -> list[tuple[Cell, ...]]:
        along = self.spread((at,))

        def unkindness(cut: Shut) -> tuple[int, int, int]:
            # A waste pipe's own valve is nearer than any on the supply side.
            remoteness = sum(along.get(valve, len(self.tiles)) for valve in cut)
            return len(self.supply(shut | cut).starved), len(cut - shut), remoteness

        return [tuple(sorted(cut - shut)) for cut in sorted(self.smallest_cuts[at], key=unkindness)]
