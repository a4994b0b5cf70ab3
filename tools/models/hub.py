"""A shoebox for each game in the catalog, with the top left of its opening at the origin."""

import math

from game.catalog import GAMES
from game.stage.screen import Diorama
from tools.art.shapes import box
from tools.models.model import Model

RIM_PX = 11


def main() -> None:
    width, height = Diorama.OPENING.width, Diorama.OPENING.height
    for game in GAMES.values():
        model = Model(f"hub/{game.name}", largest=0.7)
        outside = box(-RIM_PX, -RIM_PX, width + 2 * RIM_PX, height + 2 * RIM_PX)
        rim = model.block(outside, "#e2b97f", Diorama.DEPTH_PX, side=game.colour)
        for across in (-RIM_PX / 2, height + RIM_PX / 2):
            rim.line([(x, across + 2.6 * math.sin(x / 1.9)) for x in range(int(width))], 1.1, "#94652f")
        for across in (-RIM_PX / 2, width + RIM_PX / 2):
            rim.line([(across + 2.6 * math.sin(y / 1.9), y) for y in range(int(height))], 1.1, "#94652f")
        model.save()


if __name__ == "__main__":
    main()
