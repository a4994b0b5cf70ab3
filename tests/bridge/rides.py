"""Strokes with known ends, and a way to drive them."""

from game.bridge.play.drawing import Drawing
from game.bridge.play.rules import RULES
from game.core.round import Round

ARCH = [(430, 521), (545, 493), (665, 474), (790, 497), (900, 521)]
WALL = [(424, 521), (540, 521), (660, 521), (690, 521), (696, 515), (697, 480), (697, 400)]
HUMP = [(424, 524), (560, 506), (620, 500), (655, 465), (672, 412), (700, 430), (740, 492), (900, 522)]


def round_on(stroke, **fields):
    return Round.of(RULES, RULES.driven(Drawing(tuple(map(tuple, stroke)), **fields)))


def driven(stroke, **fields):
    played = round_on(stroke, **fields)
    played.run()
    return played.result()
