"""One board's building, dressed for its shift: its time of day, its rooms, and where its tenants and toys are."""

import random
from dataclasses import dataclass

from game.bruce.sim.level.rooms import Room
from game.bruce.view.building import rooms
from game.bruce.view.building.homes import Home, homes_of
from game.bruce.view.building.loft import loft_of
from game.bruce.view.building.toy_placement import PlacedToy, ToyPlacer
from game.bruce.view.looks.buildings import BUILDING_LOOKS, BuildingLook
from game.bruce.view.looks.skies import Sky, turn_of
from game.bruce.view.looks.toys import ROOM_TOYS, Toy
from game.bruce.view.plan import TILE, Plan
from game.stage.assets.sprites import Sprites
from game.stage.easing import clamp
from game.stage.geometry import Rect

TOYS_A_SHIFT = 13
_ALWAYS_OUT = 7
"""The first toys of a building's list are in every one of its shifts."""
_WORST_IN_A_ROOM = 1.2
_LEAST_IN_A_ROOM = 2
"""A room repeats another's toys only to make up this many."""


@dataclass(frozen=True)
class Site:
    plan: Plan
    look: BuildingLook
    sky: Sky
    rooms: tuple[Room, ...]
    loft: Rect | None
    """Its attic, if that stands alone in the roof."""
    homes: list[Home]
    lamp_x: float
    beacon_x: float
    toys: list[PlacedToy]

    @property
    def under_the_eaves(self) -> Rect:
        """The part of the room that lies between its outer walls."""
        return self.plan.room._replace(top=round(self.loft.bottom)) if self.loft else self.plan.room


def site_of(plan: Plan, sprites: Sprites) -> Site:
    board, look, turn = plan.board, BUILDING_LOOKS[plan.board.level.building], turn_of(plan.board)
    inside = board.rooms or (() if look.wall else rooms.usual_rooms(board))
    homes, loft = homes_of(plan), None if look.wall else loft_of(plan, inside)
    lamp_x = _gap_in_the_ceiling(plan, 0.5, -1000, loft)
    beacon_x = _gap_in_the_ceiling(plan, 0.8, lamp_x, loft)
    first_puddles = [column for column, _ in board.opening_leaks] if board.level.director.gentle else []
    lights = [Rect(x - 34, plan.room.top, x + 34, plan.room.top + 70) for x in (lamp_x, beacon_x)]
    lesson = [Rect.around(*plan.page_of((x, board.height - 1)), 2 * plan.tile_px, plan.tile_px) for x in first_puddles]
    fixtures = [area for home in homes for area in home.taken[1:]]
    placer = ToyPlacer(
        plan,
        look.pictures,
        [*lights, *lesson, *fixtures, *filter(None, [look.waterfall])],
        [home.taken[0] for home in homes],
        turn,
    )
    scale = clamp(plan.scale * 1.2, 1, 1.15)

    def body_of(toy: Toy) -> Rect:
        return toy.body or sprites[f"{look.sheet}/{toy.name}"].area

    extras = list(look.toys[_ALWAYS_OUT:])
    random.Random(turn).shuffle(extras)
    for toy in (*look.toys[:_ALWAYS_OUT], *extras)[:TOYS_A_SHIFT]:
        placer.place(toy, body_of(toy), scale, plan.room)
    for room in () if look.toys else inside:
        first, *others = ROOM_TOYS[room.kind]
        random.Random(turn).shuffle(others)
        elsewhere = {placed.toy for placed in placer.placed}
        fresh = [toy for toy in (first, *others) if toy not in elsewhere]
        for toy in (*fresh, *(toy for toy in others if toy in elsewhere))[: max(len(fresh), _LEAST_IN_A_ROOM)]:
            placer.place(toy, body_of(toy), scale, rooms.area_of(plan, room), _WORST_IN_A_ROOM)
    return Site(plan, look, look.skies[turn % len(look.skies)], inside, loft, homes, lamp_x, beacon_x, placer.placed)


def _gap_in_the_ceiling(plan: Plan, share: float, taken_x: float, loft: Rect | None) -> float:
    """The clearest place to hang something, near that share of the way across."""
    board = plan.board
    taken = [column for column, row in (*board.tiles, *board.walkways.ladders) if row < 2]
    taken.append(round(plan.to_board(taken_x, 0)[0] / TILE - 0.5))

    def merit(column: float) -> float:
        on_the_roof = bool(loft and not loft.left + 40 < plan.to_page((column + 0.5) * TILE, 0)[0] < loft.right - 40)
        clear = min(1.5, *(abs(column - other) for other in taken))
        return clear - abs(column + 0.5 - board.width * share) / 8 - 9 * on_the_roof

    return plan.to_page((max((half / 2 for half in range(2 * board.width - 1)), key=merit) + 0.5) * TILE, 0)[0]
