"""Bruce's head. Each pair of eyes, mouth and beanie has a joint of its own, and the game shows one of each."""

from game.stage.colours import INK, WHITE, darker, faded, lighter
from tools.art.bruce_kit import COLD, GOLD, MOUTH, ORANGE, RED, TEAL, WATER
from tools.art.shapes import Shape, box, ellipse, minus, moved, thick, union
from tools.models.bruce_body import SKIN, SKIN_SHADE, part, solid
from tools.models.bruce_rig import BROWS, HEAD, add_joint
from tools.models.model import Model

HAIR, WOOL_SHADE, TONGUE = "#a5622f", "#e2651c", "#f7777f"
_EYES_X = (-10, 25)
_FACE = "M-47 -26H49C51 -8 57 6 56 19C54 44 30 51 4 51C-24 51 -51 44 -52 18C-52 4 -48 -8 -47 -26Z"


def add_head(model: Model) -> None:
    mullet = "M-48 -20Q-60 0 -60 16Q-62 26 -70 30Q-62 35 -57 32Q-58 40 -63 44Q-50 48 -40 38L-20 36V-18Z"
    solid(model, mullet, HAIR, "hair", HEAD, roundness=6)
    solid(model, ellipse(53, 4, 9, 11), SKIN, "head", HEAD, shade=SKIN_SHADE)
    with part(model, _FACE, SKIN, "head", HEAD, shade=SKIN_SHADE) as pen:
        pen.fill("M-56 12Q-40 22 -30 12Q6 2 40 10Q50 18 60 10V60H-56Z", faded("#8e6a66", 0.24))
        pen.fill(box(-60, -30, 120, 13), faded("#c8705f", 0.35))
        pen.fill(union(ellipse(-30, 2, 10, 7), ellipse(43, 1, 8, 6.5)), faded("#f2706a", 0.55))
    with part(model, ellipse(-52, 5, 10, 12), SKIN, "head", HEAD, shade=SKIN_SHADE) as pen:
        pen.line("M-50 0q-7 2 -2 10", 2.4, "#c8705f")
    _mouths(model)
    add_eyes(model)
    with part(model, "M-4 6C-4 -5 20 -5 21 6C21 16 -4 16 -4 6Z", "#f59578", "head", HEAD, shade="#dc7a6c") as pen:
        pen.fill(ellipse(4, 2.5, 4, 2.3), faded(WHITE, 0.7))
    add_beanie(model, ORANGE, WOOL_SHADE)
    for name, at, turn in zip(("rear-brow", "lead-brow"), BROWS, (-13, 13), strict=True):
        brow = moved(box(-10.5, -3.8, 21, 7.6, 3.8), turn=turn)
        solid(model, brow, "#7a4426", add_joint(model, name, at, "head"), at)
    add_snorkel(model)


def add_back_of_head(model: Model) -> None:
    for x in (-52, 54):
        solid(model, ellipse(x, 3, 10, 12), SKIN, "head", HEAD, shade=SKIN_SHADE)
    skull = "M-47 -26H49C51 -8 54 6 53 16C50 38 30 44 2 44C-24 44 -49 38 -51 16C-51 4 -48 -8 -47 -26Z"
    solid(model, skull, SKIN, "head", HEAD, shade=SKIN_SHADE)
    mullet = (
        "M-46 -24H47Q48 4 32 16Q28 30 34 44Q24 46 19 38Q16 50 8 52Q3 47 1 41Q-4 50 -13 51"
        "Q-16 44 -16 38Q-22 46 -31 43Q-26 30 -30 16Q-46 4 -46 -24Z"
    )
    with part(model, mullet, HAIR, "head", HEAD, roundness=8) as pen:
        pen.line("M-16 0Q-12 14 -15 28M2 4V28M20 0Q16 14 18 28", 2.4, darker(HAIR, 0.45))
    add_beanie(model, ORANGE, WOOL_SHADE)


def _grin(drop: float) -> str:
    jaw = 41 + drop
    return f"M-27 9Q6 21 39 8Q44 7 43 13C40 {jaw - 8} 23 {jaw} 6 {jaw}C-11 {jaw} -28 {jaw - 8} -31 14Q-32 8 -27 9Z"


def _mouths(model: Model) -> None:
    for name, drop in (("mouth-smile", -11), ("mouth-grin", -1), ("mouth-laugh", 5)):
        with part(model, _grin(drop), MOUTH, add_joint(model, name, HEAD, "head"), HEAD) as pen:
            pen.fill(ellipse(8, 42 + drop, 17, 10), TONGUE)
            pen.fill("M-34 2H46V15Q6 33 -34 16Z" if drop > -5 else box(-34, 2, 80, 40), WHITE)
            pen.line("M-11 14v8M6 15v9M23 14v8", 1.3, "#d9cfdc")
    with part(model, ellipse(7, 30, 15, 13), MOUTH, add_joint(model, "mouth-oh", HEAD, "head"), HEAD) as pen:
        pen.fill(ellipse(7, 42, 12, 9), TONGUE)
        pen.fill(box(-10, 13, 34, 10, 3), WHITE)
    add_lines(model, "mouth-wry", thick("M-14 29Q-2 23 8 27T31 21M29 16Q35 19 35 26", 1.4))


def add_eyes(model: Model) -> None:
    """The glass of the diving mask goes behind them."""
    solid(model, box(-26, -22, 68, 30, 13), "#d9f8ff", add_joint(model, "snorkel", HEAD, "head"), HEAD)
    add_lines(model, "eyes-shut", union(*(thick(f"M{x - 8} -6Q{x} -1 {x + 8} -6", 1.6) for x in _EYES_X)))
    add_lines(model, "eyes-happy", union(*(thick(f"M{x - 9} -4Q{x} -18 {x + 9} -4", 2) for x in _EYES_X)))
    add_lines(model, "eyes-tight", thick("M-18 -15L-3 -8L-18 -2M33 -15L18 -8L33 -2", 1.8))
    pair = union(*(ellipse(x, -7, 6.2, 8.6) for x in _EYES_X))
    with part(model, pair, INK, add_joint(model, "eyes-open", HEAD, "head"), HEAD) as pen:
        for x in _EYES_X:
            pen.fill(union(ellipse(x - 1.2, -10, 2.9), ellipse(x + 2.2, -3.4, 1.3)), WHITE)
    whites = union(*(ellipse(x, -7, 11.5, 12.5) for x in _EYES_X))
    solid(model, whites, WHITE, add_joint(model, "eyes-wide", HEAD, "head"), HEAD)
    add_lines(model, "pupils", union(*(ellipse(x, -6, 3) for x in _EYES_X)))


def add_lines(model: Model, name: str, shape: Shape) -> None:
    """Drawn thin, because the outline adds to their weight and smooths their edges."""
    solid(model, shape, INK, add_joint(model, name, HEAD, "head"), HEAD)


def add_snorkel(model: Model) -> None:
    joint = "snorkel"
    tube = union(thick("M-26 26Q-66 40 -66 0V-84", 11), box(-75, -100, 18, 22, 5))
    with part(model, tube, GOLD, joint, HEAD, roundness=4) as pen:
        pen.flat(box(-80, -104, 28, 26), RED, 0.8)
    mask = minus(union(box(-32, -27, 80, 40, 18), box(-50, -13, 22, 10)), box(-24, -20, 64, 26, 12))
    solid(model, mask, TEAL, joint, HEAD, roundness=3)


def add_beanie(model: Model, wool: str, shade: str) -> None:
    domes = {
        "beanie-dry": "M-46 -34C-50 -64 -26 -76 0 -76C28 -76 52 -64 48 -34Z",
        "beanie-soggy": "M-46 -34C-68 -30 -70 -52 -50 -62C-20 -78 50 -76 48 -34Z",
    }
    for name, dome in domes.items():
        with part(model, dome, wool, add_joint(model, name, HEAD, "hat"), HEAD) as pen:
            pen.toon(dome, wool, 7, 0, shade=shade)
            pen.line("M-22 -42Q-22 -60 -12 -70M2 -44V-72M25 -42Q25 -60 16 -70", 2.2, faded(shade, 0.7))
            pen.line("M-38 -50Q-35 -60 -26 -64", 4, lighter(wool, 0.6))
    cuff = "M-51 -37Q0 -52 53 -37Q58 -26 53 -15Q2 -27 -51 -14Q-57 -26 -51 -37Z"
    with part(model, cuff, wool, "hat", HEAD, shade=shade) as pen:
        for x in range(-42, 50, 11):
            pen.line([(x, -40 + x * x / 420), (x, -27 + x * x / 420)], 2.4, darker(shade, 0.08))
    puddle = (
        "M-30 -70Q0 -82 30 -71Q38 -66 37 -60v8a3.5 3.5 0 0 1 -7 0Q29 -62 22 -62Q16 -62 15 -58a3.5 3.5 0 0 1 -7 0"
        "Q4 -66 -8 -63Q-14 -62 -14 -50a4 4 0 0 1 -8 0Q-22 -62 -30 -61Q-38 -64 -30 -70Z"
    )
    with part(model, puddle, WATER, add_joint(model, "puddle", HEAD, "hat"), HEAD) as pen:
        pen.toon(puddle, WATER, 2.5, 0, shade=COLD)
