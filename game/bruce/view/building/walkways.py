"""Catwalks, upper floors, ladders and stairs. The flood rises behind them, so they are baked apart from the room."""

import math
from itertools import cycle

from game.bruce.sim.level.walkways import Deck, Flight
from game.bruce.view.building.site import Site
from game.bruce.view.looks.buildings import BuildingLook
from game.bruce.view.palette import SOFT_INK
from game.bruce.view.plan import TILE, TREAD, Plan, footing
from game.stage.colours import INK, darker, lighter
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DEPTH, _LIP, _HALF_LADDER, _RUNG_GAP = 15, 9, 17, 24
_STEPS_A_TILE, _BANISTER_PX = 2.5, 46
_STAIR_PAINTS = ("#7fcfc0", "#f4a3bc", "#7fb8e6", "#c4a8ec")


def build(parent: Layer, site: Site) -> None:
    plan, look = site.plan, site.look
    decks = {deck: _deck_area(plan, deck) for deck in plan.board.walkways.decks[:-1]}
    ladders, flights = _ladder_areas(plan), plan.board.walkways.flights

    def paint(canvas: Canvas, _: Rect) -> None:
        board = plan.canvas(canvas)
        for deck, area in decks.items():
            if deck.solid and site.rooms:
                board.shape(Rect(area.left, area.top + _DEPTH - 5, area.right, area.bottom - 3).corners, look.frame, 3)
            else:
                _deck(board, area, deck, look)
        for flight, colour in zip(flights, cycle((look.girder,) if look.wall else _STAIR_PAINTS)):
            _stairs(board, flight, colour, look.timber)
        for area in ladders:
            _ladder(board, area, look.timber)

    if pieces := [_on_page(plan, area) for area in (*decks.values(), *ladders, *map(_flight_area, flights))]:
        lefts, tops, rights, bottoms = zip(*pieces, strict=True)
        Baked(parent, paint, Rect(min(lefts), min(tops), max(rights), max(bottoms)), opaque=False, pieces=pieces)


def paint_shadow(plan: Plan, canvas: Canvas, colour: str) -> None:
    for deck in plan.board.walkways.decks[:-1]:
        area = _deck_area(plan, deck)
        canvas.patch(*area.centre, area.width - _DEPTH, area.height, colour, blur=5)
    for area in _ladder_areas(plan):
        for x in (area.left, area.right):
            canvas.stroke([(x, area.top), (x, area.bottom)], 8, colour, blur=4)


def _on_page(plan: Plan, area: Rect) -> Rect:
    left, top, right, bottom = area.grown(7)
    return Rect(*map(math.floor, plan.to_page(left, top)), *map(math.ceil, plan.to_page(right, bottom)))


def _deck_area(plan: Plan, deck: Deck) -> Rect:
    y, right = (deck.row + 1) * TILE, min((deck.right + 1) * TILE + _DEPTH / 2, plan.inside.right - 2)
    return Rect(deck.left * TILE + 2, y - _DEPTH, right, y + _LIP + 3 * deck.solid)


def _ladder_areas(plan: Plan) -> list[Rect]:
    ladders, areas = plan.board.walkways.ladders, []
    for column, top in ladders:
        if (column, top - 1) not in ladders:
            foot = next(row for row in range(top, plan.board.height + 1) if (column, row) not in ladders)
            x = (column + 0.5) * TILE
            areas.append(Rect(x - _HALF_LADDER, (top + 0.3) * TILE, x + _HALF_LADDER, foot * TILE - 9))
    return areas


def _deck(canvas: Canvas, area: Rect, deck: Deck, look: BuildingLook) -> None:
    left, back, far, bottom = area
    right, front = far - _DEPTH, back + _DEPTH
    top, edge = look.timber, look.frame if deck.solid else look.girder
    canvas.shape([(left, front), (left + _DEPTH, back), (far, back), (right, front)], top, 2.4, SOFT_INK)
    for x in range(int(left) + 22, int(right) - 6, 68 if deck.solid else 22):
        canvas.stroke([(x + 2, front - 2), (x + _DEPTH - 2, back + 2)], 1.6, darker(top, 0.22))
    canvas.shape([(right, front), (far, back), (far, bottom - _DEPTH), (right, bottom)], darker(edge), 2.4, SOFT_INK)
    canvas.shape(Rect(left, front, right, bottom).corners, edge, 2.4, SOFT_INK)
    for x in range(int(left) + 12, int(right) - 4, 34):
        canvas.disc(x, (front + bottom) / 2, 1.7, lighter(edge, 0.5))


def _ladder(canvas: Canvas, area: Rect, timber: str) -> None:
    left, top, right, bottom = area
    for y in range(int(top) + 16, int(bottom) - 6, _RUNG_GAP):
        for width, colour in ((8, SOFT_INK), (4.4, darker(timber, 0.15))):
            canvas.stroke([(left, y), (right, y)], width, colour)
    for x in (left, right):
        for width, colour in ((9.6, SOFT_INK), (5.8, timber)):
            canvas.stroke([(x, top), (x, bottom)], width, colour)


def _flight_area(flight: Flight) -> Rect:
    (foot_x, bottom), (head_x, top) = footing(flight.foot), footing(flight.head)
    return Rect(
        min(foot_x, head_x) - TILE / 2 - _DEPTH,
        top - _BANISTER_PX,
        max(foot_x, head_x) + TILE / 2 + _DEPTH,
        bottom + TREAD,
    )


def _stairs(canvas: Canvas, flight: Flight, colour: str, tread: str) -> None:
    """A banister behind, the treads, and a closed side in front."""
    (left, bottom), (right, top) = footing(flight.foot), footing(flight.head)
    steps = round((bottom - top) / TILE * _STEPS_A_TILE)
    run, rise = (right - left) / steps, (bottom - top) / steps
    landing, floor = right + math.copysign(TILE / 2, run), bottom + TREAD - 5
    noses = [(left + run * (step + 0.5), bottom + 4 - rise * (step + 1)) for step in range(steps)]
    backs = [*(x for x, _ in noses[1:]), landing]
    rail = [(x + run / 2 + 9, y - 9 - _BANISTER_PX) for x, y in noses[:-2]]
    for x, y in rail:
        for width, coat in ((7.0, darker(tread, 0.5)), (4.0, tread)):
            canvas.stroke([(x, y), (x, y + _BANISTER_PX)], width, coat)
    for width, coat in ((10, SOFT_INK), (6.5, "#c8955e")):
        canvas.stroke(rail, width, coat)
    for x, y in rail[:1]:
        canvas.disc(x, y - 3, 8, "#efbe55", line=1.8)
    side = [(noses[0][0], floor)]
    for (x, y), back in zip(noses, backs, strict=True):
        canvas.shape([(x, y), (x + 11, y - 11), (back + 11, y - 11), (back, y)], tread, 2, darker(colour, 0.7))
        side += [(x, y), (back, y)]
    canvas.shape([*side, (landing, floor)], colour, 3, INK)
    canvas.shape(
        [(left + 3 * run, floor - 4), (landing - run / 6, top + 1.8 * rise), (landing - run / 6, floor - 4)],
        lighter(colour, 0.5),
        1.6,
        darker(colour, 0.4),
    )
    for (x, y), back in zip(noses, backs, strict=True):
        canvas.patch((x + back) / 2, y + 5, abs(back - x) - 3, 7, tread)
