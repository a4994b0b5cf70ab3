"""The `bruce-office` sheet: the props of the spinny-chair interludes."""

from game.stage.colours import INK, WHITE, darker
from game.stage.geometry import star
from tools.art import bruce_finds as finds
from tools.art.bruce_finds import WHITE_SHADE
from tools.art.bruce_kit import COLD, FOAM, GOLD, MOUTH, ORANGE, RED
from tools.art.bruce_report import chair_base, clerk, seat
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, union
from tools.art.sheet import Sheet

HIDE, BELLY = "#62b868", "#e9eea0"


def paper(pen: Pen) -> None:
    pen.toon(box(-19, -25, 38, 50, 2), WHITE, 2, 0.7, shade=WHITE_SHADE, ink="#6f6880")
    pen.line("M-11 -15h14M-11 -6h22M-11 2h22M-11 10h16", 2, "#9aa3c8")


def crocodile(pen: Pen) -> None:
    """Sitting, with her seat on her origin, and facing right."""
    for x, y in ((-52, -34), (-50, -66), (-44, -98), (-40, -130), (-84, -12)):
        pen.flat([(x + 10, y - 14), (x - 16, y - 8), (x + 8, y + 14)], darker(HIDE), 0.9)
    tail = "M-30 -50Q-70 0 -128 -24Q-104 26 -20 4Z"
    head = union(box(-42, -190, 78, 70, 30), box(0, -172, 116, 50, 22), ellipse(98, -172, 14))
    brows = union(ellipse(-14, -192, 19), ellipse(20, -192, 19))
    with pen.solid(union(tail, ellipse(0, -60, 54, 68), head, brows), HIDE, 6), pen.clip(ellipse(16, -52, 32, 54)):
        pen.fill(ellipse(16, -52, 32, 54), BELLY)
        pen.line("".join(f"M-20 {y}q36 8 72 0" for y in range(-88, 0, 18)), 2, "#bfc46e")
    for x in (-14, 20):
        pen.flat(ellipse(x, -192, 12), WHITE, 0.7)
        pen.fill(ellipse(x + 4, -191, 4.5, 6), INK)
        pen.line(f"M{x - 9} -201l-6 -7M{x - 2} -204l-3 -8", 2.4)
    with pen.solid("M-8 -150Q50 -138 112 -148Q96 -126 44 -127Q4 -128 -8 -150Z", MOUTH, 0, 0.8):
        pen.fill("".join(f"M{x} -150l7 16l7 -16Z" for x in range(6, 100, 18)), WHITE)
    pen.fill(ellipse(99, -174, 3.5), INK)
    finds.blush(pen, -22, -156, 0, 9)
    pen.toon("M-36 -208l-22 -12v26ZM-36 -208l16 -20l8 22Z", finds.PINK, 2, 0.9)
    pen.tube("M-10 -6L4 26h22M34 -10L52 20h20", 22, HIDE, 1)
    pen.tube("M-18 -92Q0 -62 30 -74", 18, HIDE, 1)
    pen.toon(box(30, -98, 29, 32, 6), WHITE, 3, shade=WHITE_SHADE)


def mask(pen: Pen) -> None:
    """Centred between the heckler's eyes."""
    pen.tube("M12 34Q56 40 56 0V-62", 9, GOLD)
    pen.flat(box(49, -72, 14, 14, 3), ORANGE, 0.9)
    pen.line("M-45 0H45", 9, darker(COLD, 0.3))
    with pen.solid(box(-39, -20, 80, 40, 18), FOAM, 0, 0):
        for x in (-16, 18):
            pen.flat(ellipse(x, 0, 13), WHITE, 0.6)
            pen.fill(ellipse(x, 0, 3.5), INK)
    pen.tube(box(-39, -20, 80, 40, 18), 5, RED)


def dizzy_eyes(pen: Pen) -> None:
    for x in (-17, 19):
        pen.flat(ellipse(x, 0, 15), WHITE, 0.8)
        pen.line(f"M{x} 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1 -19 0", 2.2)


def empty_chair(pen: Pen) -> None:
    chair_base(pen)
    seat(pen)


def heckler_startled(pen: Pen) -> None:
    seat(pen)
    clerk(pen, startled=True)


def postcard(pen: Pen) -> None:
    """From the moon."""
    pen.toon(box(-110, -78, 220, 156, 6), WHITE, 3, shade=WHITE_SHADE)
    with pen.solid(box(-99, -67, 198, 134, 3), "#343a7c", 0, 0.6):
        for x, y, size in ((-80, -48, 7), (-44, -20, 4), (52, -52, 5), (84, 6, 6), (-86, 10, 4)):
            pen.fill(star(x, y, size, size / 2), GOLD)
        pen.orb(70, -30, 14, COLD, 0.6)
        pen.toon(ellipse(0, 150, 170, 112), "#fff3b8", 0, 0.7)
        for x, y in ((-60, 56), (48, 54), (74, 62)):
            pen.fill(ellipse(x, y, 12, 4), "#e6cf7a")
        with pen.at(-4, 46, -6, 0.4):
            pen.line_px /= 2
            chair_base(pen)
            heckler_startled(pen)
            pen.flat(ellipse(4, -181, 10, 7), MOUTH)


def main() -> None:
    sheet = Sheet("bruce-office")
    seat(sheet.sprite("empty-seat", line=3))
    empty_chair(sheet.sprite("empty-chair", line=5, largest=0.6))
    clerk(sheet.sprite("heckler-dangling", line=3, largest=1.2), startled=True)
    for draw in (paper, crocodile, mask, dizzy_eyes, heckler_startled, postcard):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=3, largest=1.2))
    finds.fish(sheet.sprite("fish", line=2, largest=2))
    sheet.save()


if __name__ == "__main__":
    main()
