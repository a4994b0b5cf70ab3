"""The program's icon: a shoebox diorama with its front cut away, and a bit of each game inside."""

from PIL import Image

from game.core.paths import shipped_root
from game.stage.colours import BLUE, CARD, GREEN, KRAFT, ORANGE, RED, WHITE, YELLOW, darker, faded, lighter
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, thick, union

SIDE = 128
PNG_SIDE_PX = 1024
ICO_SIDES_PX = (16, 24, 32, 48, 64, 128, 256)
SKY, PALE_SKY = "#7cc6ee", "#d3f0f7"

_FRONT = box(9, 27, 94, 91, 2)
_LID, _FLANK = "9 27 26 10 120 10 103 27", "103 27 120 10 120 101 103 118"
_OPENING = box(16, 34, 80, 77, 2)


def shoebox(pen: Pen) -> None:
    pen.line(union(_FRONT, _LID, _FLANK), 11, CARD)  # a paper edge, to stand out on a dark desktop
    with pen.solid(_LID, RED, depth=0):
        for x in range(16, 100, 22):
            pen.fill([(x, 27), (x + 24, 10), (x + 35, 10), (x + 11, 27)], lighter(RED, 0.45))
    pen.flat(_FLANK, darker(RED))
    pen.flat(_FRONT, KRAFT)


def scene(pen: Pen) -> None:
    """Bruce's pipe and flood, the marker's bridge, and Doomberg's ball bouncing on it."""
    pen.fill(_OPENING, SKY, to=PALE_SKY)
    pen.fill(box(16, 34, 9, 77), faded(darker(SKY, 0.5), 0.35))
    pen.tube("M100 47H88Q81 47 81 54V58", 8, ORANGE)
    pen.flat(box(74.5, 56, 13, 5.5, 1.5), YELLOW, 0.7)
    pen.flat("M81 66Q86 73 84.5 75.5Q81 79.5 77.5 75.5Q76 73 81 66Z", BLUE, 0.55)
    pen.flat("M10 103Q20 97 30 102T50 102T70 102T90 102T110 102V120H10Z", BLUE, 0.6)
    bridge = "M10 98Q54 74 102 99"
    pen.flat(thick(bridge, 10), GREEN, 0.9)
    pen.line("M22 91Q40 84 54 84.5", 2.4, lighter(GREEN, 0.6))
    with pen.at(47, 61, turn=-25), pen.solid(ellipse(0, 0, 19), WHITE, depth=0):
        for start, colour in ((0, RED), (120, YELLOW), (240, BLUE)):
            pen.fill([(0, 0), *arc(0, 0, 22, 22, start, start + 72)], colour)
        pen.flat(ellipse(0, 0, 4), WHITE, 0.5)


def main() -> None:
    pen = Pen(3.4)
    shoebox(pen)
    with pen.clip(_OPENING):
        scene(pen)
    pen.ink(_OPENING, 0.9)
    icon = pen.rasterise(0, 0, (PNG_SIDE_PX, PNG_SIDE_PX), PNG_SIDE_PX / SIDE, wobble=0.25).convert("RGBA")
    assets = shipped_root() / "assets"
    icon.save(assets / "icon.png", optimize=True)
    # Panda3D's windows read only the older, bitmap kind of .ico.
    smaller = [icon.resize((side, side), Image.Resampling.LANCZOS) for side in ICO_SIDES_PX]
    sizes = [picture.size for picture in smaller]
    smaller[-1].save(assets / "icon.ico", sizes=sizes, append_images=smaller[:-1], bitmap_format="bmp")


if __name__ == "__main__":
    main()
