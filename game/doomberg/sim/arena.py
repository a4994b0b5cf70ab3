"""The stage that every machine runs on, in world pixels with y down."""

WIDTH, HEIGHT = 1200, 600
LEFT, RIGHT = 10.0, 1190.0
GROUND = 580.0
LID = -600.0
"""Far enough above the picture that only the wildest launch meets it."""
THICKNESS = 400.0
"""Of the walls, floor and lid: nothing at top speed gets through."""

SLABS = (
    (LEFT - THICKNESS, GROUND, RIGHT + THICKNESS, GROUND + THICKNESS),
    (LEFT - THICKNESS, LID - THICKNESS, LEFT, GROUND + THICKNESS),
    (RIGHT, LID - THICKNESS, RIGHT + THICKNESS, GROUND + THICKNESS),
    (LEFT - THICKNESS, LID - THICKNESS, RIGHT + THICKNESS, LID),
)
"""Left, top, right and bottom of the floor, the two walls and the lid."""


def holds(x: float, y: float) -> bool:
    return LEFT <= x <= RIGHT and LID <= y <= GROUND
