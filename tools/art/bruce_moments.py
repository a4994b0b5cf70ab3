"""The `bruce-moments` sheet: the props of the staged moments, what a poke throws, and what lives under water."""

from game.stage.colours import INK, WHITE, faded
from game.stage.geometry import star
from tools.art.bruce_kit import BRASS, CREAM, FOAM, GOLD, GREASE, IRON, MOUTH, ORANGE, RED, STEEL
from tools.art.bruce_places import heights, household
from tools.art.bruce_places.parts import HEART, NAVY, OAK, PINK, blob, wide_eyes
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved, union
from tools.art.sheet import Sheet

_CROWN = (
    "M-120 8Q-110 -4 -88 -8Q-96 -30 -122 -38Q-138 -48 -126 -58Q-114 -66 -96 -52Q-80 -38 -66 -36Q-66 -60 -80 -78"
    "Q-86 -94 -70 -96Q-56 -94 -48 -70Q-42 -48 -28 -44Q-18 -68 -4 -66Q10 -66 18 -42Q34 -50 44 -76Q52 -96 66 -92"
    "Q80 -86 70 -70Q58 -52 62 -34Q78 -36 94 -50Q110 -62 120 -52Q128 -40 112 -34Q90 -26 86 -8Q114 -4 124 8Q4 30 -120 8Z"
)


def happy_fly(pen: Pen) -> None:
    """Napkin on, with a knife and a spoon."""
    for side in (-1, 1):
        pen.flat(moved("M0 0Q-14 -14 -9 -27Q0 -37 9 -27Q14 -14 0 0Z", side * 9, -2, side * 62, 1.08), "#d5f3ff", 0.7)
        pen.line(f"M{side * 12} 12L{side * 27} 14M{side * 5} 24l{side * 4} 9M{side * 5} -16l{side * 6} -11", 2.6)
    pen.tube("M-29 22V4M-34 -4v5q5 6 10 0v-5M-29 -4v8M29 22V6", 2, WHITE, 0.5)
    pen.flat(ellipse(29, 0, 5, 7), WHITE, 0.55)
    pen.toon(ellipse(0, 5, 19, 20), "#55508a", 3, 0.8)
    pen.flat("-12 17 12 17 0 32", PINK, 0.55)
    with pen.solid("M-12 2Q0 5 12 2Q10 16 0 16Q-10 16 -12 2Z", MOUTH, 0, 0.55):
        pen.fill(ellipse(0, 16, 7, 5), "#f7777f")
        pen.fill(box(-12, 0, 24, 6.5), WHITE)
    wide_eyes(pen, 0, -10, 9, 9)


def clerk(pen: Pen) -> None:
    """The man in the office, on his spinny chair, bored stiff."""
    with pen.at(scale=0.9):
        heights.spinny_chair(pen)
    pen.tube("M2 -48H-22V-22h-8", 9, NAVY)
    pen.toon(box(-12, -82, 28, 38, 10), WHITE, 3, 0.8, shade="#d5d8e8")
    pen.flat("-4 -78 -9 -58 -4 -52 0 -58", RED, 0.5)
    pen.toon(ellipse(-1, -96, 18, 17), "#f0c8a8", 2, 0.8)
    pen.flat("M-19 -99Q-18 -118 2 -115Q20 -112 17 -96Q6 -108 -19 -99Z", "#6a5a70", 0.7)
    pen.line("M-14 -95h7M-2 -95h7M-9 -86h8", 2.2)


def brown_alert(sheet: Sheet) -> None:
    happy_fly(sheet.sprite("fly", line=2.4, largest=1.4))
    pen = sheet.sprite("crown", line=2.8, largest=1.2)
    with pen.solid(_CROWN, "#dca04c", 5, 0, shade="#a86c30"):
        pen.line("M-72 -86q8 4 12 20M-120 -52q10 0 22 12M-12 -54q4 -6 10 -4M56 -82q-6 10 -10 22", 4.5, "#edc070")
    pen.line(_CROWN[: _CROWN.index("Q4 30")])
    pen.line("M-70 -8Q0 10 66 -8", 3.4, "#f0c878")
    pen = sheet.sprite("spill", line=2.8)
    spill = "M-150 -8Q-90 -22 0 -18Q110 -24 168 -8Q204 0 170 8Q100 20 0 16Q-110 20 -172 9Q-200 0 -150 -8Z"
    with pen.solid(spill, "#c48a3e", 4, shade="#a86c30"):
        pen.line("M-166 0h26M132 -4h22M144 4h14", 3, "#edc070")
    pen = sheet.sprite("roll", largest=1.2)
    pen.tube("M6 10Q30 26 44 14T78 28", 10, WHITE)
    pen.toon(box(-16, -13, 30, 26, 4), WHITE, 3, 0.8, shade="#d5d8e8")
    pen.flat(ellipse(-15, 0, 7, 13), WHITE, 0.7)
    pen.flat(ellipse(-15, 0, 2.8, 5.5), "#b98452", 0.45)
    pen = sheet.sprite("cap")
    pen.toon(ellipse(0, 0, 17, 13), BRASS, 3, 0.8)
    pen.flat(box(-5, -5, 10, 8, 2), "#c89a4c", 0.6)
    pen = sheet.sprite("stink", largest=1.2)
    pen.fill(ellipse(0, -32, 12, 36), faded("#b9ee4e", 0.4), blur=7)
    for width, colour in ((10, "#2f5226"), (6.5, "#c4f25a")):
        pen.line("M0 0q-13 -11 0 -22t0 -22t0 -22", width, colour)


def bursts(sheet: Sheet) -> None:
    for name, rim, middle, ink in (("stench", "#e4f764", "#fbffc8", INK), ("prize", "#f9a8d0", "#ffe4f1", WHITE)):
        pen = sheet.sprite(f"burst-{name}", largest=1.3)
        pen.flat(star(0, 0, 66, 42, 12), rim, 0.9, ink)
        pen.fill(moved(star(0, 0, 50, 33, 12), turn=15), middle)
    pen = sheet.sprite("shock", line=2)
    for turn in range(0, 360, 20):
        pen.flat(moved(f"-5 -{128 + turn % 40 * 0.9} 5 -{128 + turn % 40 * 0.9} 0 -84", turn=turn), CREAM, 0.8)
    pen = sheet.sprite("exclaim", largest=1.3)
    pen.toon("M-9 -44H9L5 -14H-5Z", RED, 3)
    pen.toon(ellipse(0, -4, 6), RED, 2)


def daydream(sheet: Sheet) -> None:
    pen = sheet.sprite("daydream", line=3)
    cloud = union(ellipse(0, 0, 84, 58), blob(*((x, y, 25) for x, y in arc(0, 0, 76, 50, 0, 360)[::9])))
    with pen.solid(cloud, "#dfe2ee", 4, shade="#c4c8dc"):
        pen.flat(box(-78, 12, 58, 8), OAK, 0.6)
        pen.line("M-72 20v40M-28 20v40", 3, IRON)
        pen.flat(box(-70, -20, 36, 26, 3), STEEL, 0.6)
        pen.line("M-64 -13l8 5l6 -2l10 11M-52 6v6", 2, IRON)
        pen.flat(ellipse(62, -32, 12), WHITE, 0.6)
        pen.line("M62 -40v8h6", 1.8)
    clerk(sheet.sprite("clerk"))
    sheet.sprite("thought", line=3).flat(ellipse(0, 0, 10), "#dfe2ee")


def thrown(sheet: Sheet) -> None:
    def sprite(name: str) -> Pen:
        return sheet.sprite(name, line=2, largest=1.5, wobble=0.1)

    sprite("heart").flat(moved(HEART, scale=1.2), "#ff6f9c", 0.8)
    sprite("star").flat(star(0, 0, 11, 5.4), GOLD, 0.8)
    sprite("note").flat(union(ellipse(-3, 7, 6, 4.6), "M0 7V-14L12 -9V-3L3 -7V7Z"), WHITE, 0.8)
    sprite("puff").fill(blob((0, 0, 10), (-8, 4, 7), (9, 4, 7)), faded(WHITE, 0.85))
    sprite("feather").flat("M-11 6Q-4 -12 12 -7Q8 10 -11 6Z", CREAM, 0.6)
    pen = sprite("bubble")
    pen.flat(ellipse(0, 0, 8), faded("#c9f6ff", 0.4), 0.9, "#f0feff")
    pen.line(arc(0, 0, 4.8, 4.8, 195, 260), 1.6, WHITE)
    sprite("boil").toon(ellipse(0, 0, 10), "#f2feff", 2, 0.9, shade="#ffc8a8", ink="#17508f")
    pen = sprite("muck")
    pen.toon(blob((0, 0, 10), (-8, 4, 7), (8, 4, 7)), "#bb8d44", 2, 0.9, shade="#9c7338", ink="#4a3018")
    household.fish(sprite("fish"), ORANGE)
    pen = sprite("collar")
    for width, colour in ((7.5, "#17508f"), (4.2, FOAM)):
        pen.line("M-25 -1Q0 9 25 -1", width, colour)
    pen = sheet.sprite("bow-wave", line=2.7)
    pen.line("M-104 -20h44M-118 -7h62M-92 -34h26", 4.5, WHITE)
    crest = "M-60 4Q10 -6 34 -8Q64 -10 74 -36Q76 -56 88 -56Q98 -54 92 -40Q96 -34 104 -42Q116 -50 121 -42"
    crest += "Q124 -34 112 -26Q118 -20 128 -24Q140 -22 134 -12Q126 -4 118 -4Q140 2 126 6Z"
    with pen.solid(crest, GREASE, 3, shade="#dba022"):
        pen.line("M70 -4Q80 -22 96 -28", 3.4, CREAM)
    pen = sheet.sprite("umbrella")
    pen.tube("M0 -30V50q0 9 -8 8", 3.4, OAK, 0.7)
    with pen.solid("M-52 4C-48 -40 48 -40 52 4" + "q-13 -9 -26 0" * 4 + "Z", GOLD, 3):
        pen.flat("M0 -30Q-24 -20 -26 6H0ZM0 -30Q24 -20 26 6H60V-30Z", CREAM, 0.5)
    pen = sheet.sprite("clog-spitting", line=3)
    pen.toon(ellipse(0, 0, 44, 36), "#a873c0", 5)
    pen.fill(blob((-28, 4, 9, 7), (27, 8, 9, 7)), faded("#ff8fb8", 0.85))
    pen.line("M-22 -12q6 -10 12 0M22 -12q-6 -10 -12 0", 4)
    with pen.solid(ellipse(-4, 11, 16, 15), MOUTH, 0, 0.9):
        pen.fill(ellipse(-2, 24, 11, 8), "#f7777f")


def main() -> None:
    sheet = Sheet("bruce-moments")
    for draw in (brown_alert, bursts, daydream, thrown):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
