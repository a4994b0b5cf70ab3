"""Catwalks, upper floors and ladders. They pass in front of the pipes, so they are baked apart from the room."""

import math

from game.bruce.sim.level.walkways import Deck
from game.bruce.view.looks.buildings import BUILDING_LOOKS, BuildingLook
from game.bruce.view.palette import SOFT_INK
from game.bruce.view.plan import TILE, Plan
from game.stage.colours import darker, lighter
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DEPTH, _LIP, _HALF_LADDER, _RUNG_GAP = 15, 10, 19, 24
_TIMBER, _GIRDER = "#e6cfa4", "#6f8d99"


def build(parent: Layer, plan: Plan) -> None:
    decks = {deck: _deck_area(plan, deck) for deck in plan.board.walkways.decks[:-1]}
    ladders = _ladder_areas(plan)

    def paint(canvas: Canvas, _: Rect) -> None:
        board = plan.canvas(canvas)
        for deck, area in decks.items():
            _deck(board, area, deck, BUILDING_LOOKS[plan.board.level.building])
        for area in ladders:
            _ladder(board, area)

    if pieces := [_on_page(plan, area) for area in (*decks.values(), *ladders)]:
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
    top, edge = (lighter(look.floor, 0.15), look.frame) if deck.solid else (_TIMBER, _GIRDER)
    canvas.shape([(left, front), (left + _DEPTH, back), (far, back), (right, front)], top, 2.4, SOFT_INK)
    for x in range(int(left) + 22, int(right) - 6, 68 if deck.solid else 22):
        canvas.stroke([(x + 2, front - 2), (x + _DEPTH - 2, back + 2)], 1.6, darker(top, 0.22))
    canvas.shape([(right, front), (far, back), (far, bottom - _DEPTH), (right, bottom)], darker(edge), 2.4, SOFT_INK)
    canvas.shape(Rect(left, front, right, bottom).corners, edge, 2.4, SOFT_INK)
    for x in range(int(left) + 12, int(right) - 4, 34):
        canvas.disc(x, (front + bottom) / 2, 1.7, lighter(edge, 0.5))


def _ladder(canvas: Canvas, area: Rect) -> None:
    left, top, right, bottom = area
    for y in range(int(top) + 16, int(bottom) - 6, _RUNG_GAP):
        for width, colour in ((9, SOFT_INK), (4.6, "#c7ae88")):
            canvas.stroke([(left, y), (right, y)], width, colour)
    for x in (left, right):
        for width, colour in ((11, SOFT_INK), (6.2, _TIMBER)):
            canvas.stroke([(x, top), (x, bottom)], width, colour)
