"""The `bruce-map-props` sheet: what stands about on each page of Bruce's map. Things on the ground stand on their
origin, and badges are centred on it."""

from game.stage.colours import INK, WHITE, darker, faded, lighter
from game.stage.geometry import star
from tools.art import bruce_finds as finds
from tools.art import bruce_hats as hats
from tools.art import bruce_kit as kit
from tools.art import bruce_van as van
from tools.art.bruce_finds import LILAC, MINT, OAK, PINK, SKY, WHITE_SHADE, blush, eyes, grin
from tools.art.bruce_kit import BRASS, COLD, CREAM, GOLD, GREEN, IRON, ORANGE, RED, STEEL, TEAL
from tools.art.bruce_map import SKIN
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, minus, moved, thick, union
from tools.art.sheet import Sheet


def apple_tree(pen: Pen) -> None:
    pen.toon("M-16 0Q-8 -50 -14 -110H14Q8 -50 18 0Z", "#b07a4e", 4, 0.8)
    crown = union(*(ellipse(*puff) for puff in ((-46, -128, 38), (0, -170, 50), (46, -130, 40), (0, -118, 36))))
    with pen.solid(crown, "#74cc6e", 8, 0.8):
        pen.line("M-30 -186q8 -14 24 -16M-66 -136q2 -12 12 -17", 4, lighter(GREEN, 0.6))
    for x, y in ((-44, -120), (-12, -160), (26, -182), (50, -128), (6, -116)):
        pen.orb(x, y, 8, RED, 0.7)


def gnome(pen: Pen) -> None:
    pen.flat(union(ellipse(-8, -3, 8, 4), ellipse(8, -3, 8, 4)), "#6b4030", 0.8)
    pen.toon("M-15 -5Q-18 -30 0 -32Q18 -30 15 -5Z", COLD, 3, 0.9)
    pen.toon("M-14 -36Q-15 -18 0 -10Q15 -18 14 -36Z", WHITE, 2, 0.8, shade=WHITE_SHADE)
    pen.flat(ellipse(0, -37, 12, 8), SKIN, 0.7)
    eyes(pen, 0, -37, 6, 1.6)
    pen.flat(ellipse(0, -32, 4), "#f2907a", 0.6)
    pen.toon("M-15 -41Q-8 -62 6 -72Q8 -56 15 -41Q0 -46 -15 -41Z", RED, 2.5, 0.9)


def sunflower(pen: Pen) -> None:
    pen.tube("M0 0Q-6 -40 0 -76", 4, GREEN, 0.7)
    pen.toon("M-2 -26Q-26 -26 -26 -46Q-6 -46 -2 -26ZM-1 -38Q22 -36 24 -56Q4 -56 -1 -38Z", GREEN, 2, 0.7)
    pen.toon(union(*(moved(ellipse(0, -18, 6.5, 9), 0, -88, turn) for turn in range(0, 360, 36))), GOLD, 2, 0.7)
    pen.flat(ellipse(0, -88, 14), "#c98a4e", 0.7)
    eyes(pen, 0, -90, 5.5, 1.8)
    grin(pen, 0, -85, 4)


def palm(pen: Pen) -> None:
    with pen.solid("M-14 0Q-14 -100 14 -184H28Q8 -100 12 0Z", "#d9a56e", 4, 0.8):
        pen.line("".join(f"M-20 {y}q20 8 50 -2" for y in range(-164, 0, 22)), 1.8, "#a8744a")
    for turn, flip in ((34, False), (34, True), (-4, False), (-4, True), (-48, False), (-52, True)):
        frond = moved("M0 0Q36 -34 80 4L62 -1L58 6L44 -3L38 5L26 -2Z", turn=turn)
        pen.toon(moved(frond, 20, -186, flip=flip), "#4fbf7a", 3, 0.8)
    for x, y in ((10, -176), (29, -175)):
        pen.orb(x, y, 9, "#8a5a3c", 0.7)


def gull(pen: Pen) -> None:
    pen.tube("M-4 -14V-1h6M7 -14V-1h6", 2, ORANGE, 0.6)
    pen.flat("M22 -44l17 4l-17 5Z", GOLD, 0.7)
    pen.toon(
        union("M-32 -32L-10 -32L20 -30Q22 -10 0 -11Q-22 -12 -32 -32Z", ellipse(13, -40, 12)),
        WHITE,
        2.5,
        0.9,
        shade=WHITE_SHADE,
    )
    pen.flat("M-24 -28Q-6 -36 8 -26Q-4 -12 -24 -28Z", "#aeb8cc", 0.7)
    pen.fill(ellipse(16, -43, 2.2), INK)


def sandcastle(pen: Pen) -> None:
    pen.line("M0 -52V-76", 2)
    pen.flat("M0 -77l18 6l-18 7Z", RED, 0.7)
    towers = "M-36 0L-32 -36h6v5h6v-5h6V-26V-54h7v5h4v-5h6v5h4v-5h7V-26V-36h6v5h6v-5h6L40 0Z"
    with pen.solid(towers, "#f7d98f", 4, 0.8):
        pen.fill("M-7 0v-12a7 7 0 0 1 14 0V0Z", "#b98452")


def street_lamp(pen: Pen) -> None:
    pen.fill(ellipse(0, -178, 34), faded("#fff3a8", 0.7), blur=12)
    pen.toon(union(box(-4, -160, 8, 160), "M-13 0L-7 -32H7L13 0Z", box(-12, -162, 24, 7, 3)), IRON, 2, 0.8)
    pen.toon("M-11 -162L-17 -194H17L11 -162Z", "#fff3a8", 3, 0.8, shade=GOLD)
    pen.toon(union("M-22 -193L0 -212L22 -193Z", ellipse(0, -214, 4)), IRON, 2, 0.8)


def cafe_table(pen: Pen) -> None:
    pen.tube("M0 -120V-3M-16 -2h32", 4, BRASS, 0.7)
    with pen.solid("M-38 -46h76l4 20" + "q-8.4 7 -16.8 0" * 5 + "Z", WHITE, 2, 0.8, shade=WHITE_SHADE):
        pen.line("M-44 -35h88", 5, faded(RED, 0.6))
    pen.toon("M10 -47v-11h22v11Z", PINK, 2, 0.7)
    pen.orb(21, -61, 3.5, RED, 0.6)
    with pen.solid("M-60 -108Q0 -166 60 -108" + "q-12 9 -24 0" * 5 + "Z", CREAM, 0, 0.8):
        pen.fill("M0 -140L-36 -100H-66V-112ZM0 -140L-13 -100H13ZM0 -140L36 -100H66V-112Z", TEAL)


def pot_plant(pen: Pen) -> None:
    pen.tube("M0 -20V-48", 4, "#b07a4e", 0.7)
    with pen.solid(ellipse(0, -62, 23), "#74cc6e", 4, 0.8):
        for x, y in ((-10, -68), (9, -72), (3, -54)):
            pen.flat(ellipse(x, y, 5, 4), GOLD, 0.5)
    pen.toon("M-16 -26H16L12 0H-12Z", "#e08a62", 3, 0.8)


def hydrant(pen: Pen) -> None:
    pen.toon(box(-22, -38, 44, 13, 4), darker(RED, 0.1), 2, 0.8)
    pen.toon(union("M-13 0V-46a13 13 0 0 1 26 0V0Z", box(-4, -65, 8, 8, 2), box(-18, -7, 36, 7, 2)), RED, 3, 0.9)
    pen.flat(box(-16, -49, 32, 6, 3), CREAM, 0.7)
    pen.flat(ellipse(0, -30, 6.5), BRASS, 0.7)


def dustbin(pen: Pen) -> None:
    pen.flat(box(-23, -66, 46, 16), "#33243a", 0.6)
    eyes_at = (ellipse(x, -58, 5, 4) for x in (-8, 8))
    pen.fill(union(*eyes_at), GOLD)
    pen.line("M-8 -60v4M8 -60v4", 2)
    with pen.solid("M-27 -52H27L22 0H-22Z", "#a3abcc", 4, 0.9):
        pen.line("M-12 -44l2 36M0 -44v36M12 -44l-2 36", 2, darker("#a3abcc", 0.4))
    pen.toon(moved(union("M-31 0Q0 -18 31 0Z", thick("M-6 -8v-6h12v6", 3)), 0, -64, -8), STEEL, 2, 0.9)


def moon(pen: Pen) -> None:
    pen.fill(ellipse(0, 0, 44), faded(CREAM, 0.3), blur=14)
    pen.toon(minus(ellipse(0, 0, 38), ellipse(22, -12, 31)), "#fff3b8", 3, 0.7, shade="#f2d67a", ink="#c9a24e")
    pen.line("M-27 -2q5 5 10 0M-19 17q7 5 13 1", 2.4, "#a8651c")


def blocks(pen: Pen) -> None:
    for x, y, colour, mark in (
        (-24, -22, PINK, finds.HEART),
        (24, -22, SKY, ellipse(0, 0, 9)),
        (2, -66, MINT, star(0, 0, 12, 6)),
    ):
        pen.toon(box(x - 22, y - 22, 44, 44, 6), colour, 4, 0.8)
        pen.flat(moved(mark, x - 1, y - 1), CREAM, 0.5)


def balloons(pen: Pen) -> None:
    for x, y, colour in ((-30, -160, LILAC), (30, -152, GOLD), (2, -192, RED)):
        pen.line(f"M0 -8Q{x * 0.2} {y / 2} {x} {y + 28}", 1.4)
        with pen.solid(union(ellipse(x, y, 23, 27), moved("-5 6 0 -2 5 6", x, y + 26)), colour, 4, 0.8):
            pen.line(arc(x, y, 15, 19, 200, 245), 3.5, faded(WHITE, 0.8))
    pen.toon(box(-9, -12, 18, 12, 3), TEAL, 2, 0.8)


def spinning_top(pen: Pen) -> None:
    pen.tube("M0 -40V-56", 5, OAK)
    with pen.solid("M0 0Q-12 -12 -28 -24Q-28 -42 0 -42Q28 -42 28 -24Q12 -12 0 0Z", GOLD, 3, 0.9):
        pen.line("M-30 -27Q0 -17 30 -27", 7, RED)
        pen.line("M-30 -16Q0 -6 30 -16", 4, COLD)


def worm(pen: Pen) -> None:
    pen.toon(union(thick("M-20 6Q-12 -8 -4 4T12 0V-8", 9), ellipse(13, -12, 8)), PINK, 1.5, 0.8)
    eyes(pen, 14, -14, 3.2, 1.4)
    pen.line("M12 -9q2 2 4 0", 1.2)


def calendar(pen: Pen) -> None:
    """The daily shift's signpost. Its page is blank, for the day's picture."""
    pen.toon(box(-7, -70, 14, 70, 2), OAK, 3, 0.9)
    with pen.solid(box(-52, -176, 104, 122, 12), WHITE, 4, 1.1, shade=WHITE_SHADE):
        pen.flat(box(-60, -184, 120, 38), RED, 0.8)
    for x in (-30, 30):
        pen.tube([(x, -182), (x, -168)], 5, STEEL)


def parcel(pen: Pen) -> None:
    pen.flat("-26 -14 -16 -24 32 -24 22 -14", lighter(OAK))
    pen.flat("22 -14 32 -24 32 14 22 24", darker(OAK))
    with pen.solid(box(-26, -14, 48, 38), OAK, 0):
        pen.line("M-2 -14V24M-26 5H22", 5, RED)
    pen.toon("M3 -20Q-16 -40 -16 -24Q-14 -18 3 -20Q22 -18 22 -26Q20 -40 3 -20Z", RED, 1.5, 0.8)


def gift(pen: Pen) -> None:
    with pen.solid(box(-34, -20, 68, 52, 5), LILAC, 4):
        pen.flat(box(-7, -24, 14, 60), GOLD, 0.6)
    pen.toon("M0 -32Q-30 -62 -30 -40Q-28 -30 0 -32Q28 -30 30 -40Q30 -62 0 -32Z", GOLD, 2)
    with pen.solid(box(-39, -33, 78, 17, 5), LILAC, 3):
        pen.flat(box(-7, -36, 14, 24), GOLD, 0.6)


def _face(pen: Pen) -> None:
    pen.toon("M-19 0L-25 22L-14 17L14 17L25 22L19 0Z", "#a8622c", 2, 0.8)
    pen.toon(box(-21, -12, 42, 37, 16), SKIN, 2.5, shade="#e39374")
    blush(pen, 0, 7, 14, 4)
    eyes(pen, 0, 1, 8, 2.6)
    with pen.solid("M-13 10Q0 13 13 10Q11 21 0 21Q-11 21 -13 10Z", kit.MOUTH, 0, 0.6):
        pen.fill("M-14 8H14V14Q0 17 -14 14Z", WHITE)
    pen.flat(ellipse(0, 7, 4.4, 3.4), "#f2907a", 0.6)


def _beanie(pen: Pen, colour: str) -> None:
    pen.toon("M-20 -10C-22 -33 22 -33 20 -10Z", colour, 3)
    pen.toon(box(-23, -14, 46, 10, 5), colour, 2)


def plumber(pen: Pen) -> None:
    _face(pen)
    _beanie(pen, ORANGE)


def master(pen: Pen) -> None:
    _face(pen)
    with pen.at(0, -8, scale=0.46):
        hats.hard_hat(pen)


def master_star(pen: Pen) -> None:
    points = star(0, 0, 48, 25)
    with pen.solid(union(points, thick([*points, points[0]], 10)), "#b58cf7", 5, shade="#8f5be0"):
        pen.line("-9 -20 -2 -38", 4.5, WHITE)
    pen.flat("M-25 -10H25L22 2Q12 10 3 0H-3Q-12 10 -22 2Z", INK, 0.4)
    pen.line("M-17 -5l5 -2M9 -5l5 -2", 2, WHITE)
    pen.line("M-7 15q8 6 15 -2", 3)


def two_beanies(pen: Pen) -> None:
    for x, colour in ((-9, ORANGE), (9, TEAL)):
        with pen.at(x, 9 + x / 6, x, 0.5):
            _beanie(pen, colour)


def main() -> None:
    sheet = Sheet("bruce-map-props")
    scenery = (apple_tree, gnome, sunflower, palm, gull, sandcastle, street_lamp, cafe_table, pot_plant, hydrant)
    more = (dustbin, moon, blocks, balloons, spinning_top, worm, calendar, van.small_van, master_star, two_beanies)
    for draw in (*scenery, *more):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=2.6, largest=1.1))
    for draw in (parcel, gift, plumber, master):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=2.4, largest=1.5))
    with (pen := sheet.sprite("small-wheel", line=2.4)).at(scale=0.42):
        van.wheel(pen)
    sheet.save()


if __name__ == "__main__":
    main()
