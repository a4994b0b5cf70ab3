"""The apprentice's head: plaits, freckles, a gap in her teeth and a bobble on her beanie. It has Bruce's joints."""

from game.stage.colours import WHITE, darker, faded
from tools.art.bruce_kit import CREAM, GOLD, MOUTH, TEAL
from tools.art.shapes import box, ellipse, moved, thick, union
from tools.models.bruce_body import APPRENTICE, part, solid
from tools.models.bruce_head import TONGUE, add_beanie, add_eyes, add_lines, add_snorkel
from tools.models.bruce_rig import BROWS, HEAD, add_joint
from tools.models.model import Model

_HAIR, _WOOL_SHADE = "#c9562c", "#17907f"
_FACE = ellipse(2, 6, 51, 43)


def add_head(model: Model) -> None:
    _plaits(model)
    with part(model, _FACE, APPRENTICE.skin, "head", HEAD, shade=APPRENTICE.shade) as pen:
        pen.fill(union(ellipse(-27, 14, 10, 7), ellipse(41, 12, 8, 6.5)), faded("#f2606a", 0.5))
        for x, y in ((-31, 11), (-23, 13), (-28, 18), (38, 9), (44, 13)):
            pen.fill(ellipse(x, y, 1.5), "#9a5238")
        pen.flat("M-56 -30H58V0Q44 -4 42 -20H-26Q-30 2 -56 8Z", _HAIR, 0.8)
        pen.line("M4 7q4 -4 8 0", 3, "#a85e44")
    _mouths(model)
    add_eyes(model)
    _hat(model)
    for name, at, turn in zip(("rear-brow", "lead-brow"), BROWS, (-11, 11), strict=True):
        brow = moved(box(-8, -2, 16, 4, 2), turn=turn)
        solid(model, brow, darker(_HAIR, 0.3), add_joint(model, name, at, "head"), at)
    add_snorkel(model)


def add_back_of_head(model: Model) -> None:
    _plaits(model)
    with part(model, _FACE, _HAIR, "head", HEAD, roundness=8) as pen:
        pen.line("M2 -20V46M-6 4Q-22 14 -44 10M10 4Q26 14 48 10", 2.4, darker(_HAIR, 0.45))
    _hat(model)


def _plaits(model: Model) -> None:
    braid = union(
        *(ellipse(*knot) for knot in ((-52, 6, 12), (-67, 3, 11), (-81, -4, 9.5))), "M-88 -10l-14 -16v13l-11 5l19 7Z"
    )
    for joint, shape in (("hair", braid), ("head", moved(braid, 12, 10, -20, 0.92, flip=True))):
        with part(model, shape, _HAIR, joint, HEAD, shade=darker(_HAIR, 0.2)) as pen:
            band = ellipse(-88, -8, 4.5, 9)
            pen.flat(band if joint == "hair" else moved(band, 12, 10, -20, 0.92, flip=True), GOLD, 0.7)


def _hat(model: Model) -> None:
    bobble = union(*(ellipse(*tuft) for tuft in ((-6, -82, 11), (-15, -78, 8), (3, -80, 8), (-7, -89, 8))))
    solid(model, bobble, CREAM, "hat", HEAD, shade="#e3d3b4")
    add_beanie(model, TEAL, _WOOL_SHADE)


def _mouths(model: Model) -> None:
    for name, jaw in (("mouth-smile", 28), ("mouth-grin", 36), ("mouth-laugh", 42)):
        lips = f"M-13 15Q8 20 30 14Q27 {jaw} 8 {jaw}Q-10 {jaw} -13 15Z"
        with part(model, lips, MOUTH, add_joint(model, name, HEAD, "head"), HEAD) as pen:
            pen.fill(ellipse(8, jaw + 2, 12, 8), TONGUE)
            pen.fill(union(box(-14, 10, 19, 14), box(12, 10, 20, 13)), WHITE)
    with part(model, ellipse(8, 27, 10, 10), MOUTH, add_joint(model, "mouth-oh", HEAD, "head"), HEAD) as pen:
        pen.fill(ellipse(8, 36, 8, 6), TONGUE)
    add_lines(model, "mouth-wry", thick("M-6 26Q2 21 9 24T24 20", 1.4))
