"""The stick figure and his scarf, in the saddle or in the air."""

import cmath
import math

from game.bridge.sim.pose import ARM_PX, LEG_PX, RiderJoints
from game.bridge.view.scene.outfits import ScarfLook
from game.stage.colours import CARD, INK
from game.stage.geometry import Point, arc
from game.stage.render.canvas import Canvas

_HEAD_PX = 11
_SCARF_LINKS = 6


def paint_cut_out(canvas: Canvas, figure: RiderJoints) -> None:
    """A margin of paper round him, so that he can be told from the wreck that he lands on."""
    arms = ([figure.chest, _joint(figure.chest, hand, ARM_PX, 1), hand] for hand in (figure.far_hand, figure.near_hand))
    legs = (_leg(figure.hip, foot) for foot in (figure.far_foot, figure.near_foot))
    for line in ([figure.hip, figure.chest, figure.head], *arms, *legs):
        canvas.stroke(line, 10, CARD, wobble=0.3)
    canvas.stroke([figure.head], 2 * _HEAD_PX + 9, CARD, wobble=0.3)


def paint_far_limbs(canvas: Canvas, figure: RiderJoints, ink: str) -> None:
    canvas.stroke(_leg(figure.hip, figure.far_foot), 2.8, ink, wobble=0.3)
    _paint_arm(canvas, figure.chest, figure.far_hand, 2.7, ink)


def paint_rider(canvas: Canvas, figure: RiderJoints, mood: str | None, ink: str, scarf: ScarfLook) -> None:
    """Without a `mood` he has no face: he is the ghost."""
    head, chest = complex(*figure.head), complex(*figure.chest)
    up = (head - chest) / (abs(head - chest) or 1)
    canvas.stroke([figure.hip, figure.chest, _point(head - up * _HEAD_PX)], 3.5, ink, wobble=0.3)
    canvas.stroke(_leg(figure.hip, figure.near_foot), 3.3, ink, wobble=0.3)
    _paint_arm(canvas, figure.chest, figure.near_hand, 3, ink)
    if mood is None:
        canvas.stroke(arc(*figure.head, _HEAD_PX), 2.4, ink)
        return
    canvas.sprite(f"bridge/head-{mood}", *figure.head, angle=cmath.phase(up * 1j) - 0.25)
    knot = [_point(head - up * (_HEAD_PX + 1) + up * 1j * side) for side in (-4.5, 4.5)]
    canvas.stroke(knot, 6.4, wobble=0)
    canvas.stroke(knot, 3.6, scarf.long_tail, wobble=0)


def paint_scarf(canvas: Canvas, figure: RiderJoints, stream: complex, phase: float, scarf: ScarfLook) -> None:
    """`stream` is the way that the wind takes it; its length, up to 1, is how hard."""
    neck = complex(*figure.chest) * 0.78 + complex(*figure.head) * 0.22
    heading, strength = cmath.phase(stream), min(1.0, abs(stream))
    tails = [
        (_tail(neck, heading - 0.55 + 0.25 * strength, 25 + 6 * strength, 3.4, phase + 2), scarf.short_tail),
        (_tail(neck, heading, 39 + 12 * strength, 5, phase), scarf.long_tail),
    ]
    for outline, colour in tails:
        canvas.shape(outline, colour, 1.6, INK)


def _tail(neck: complex, heading: float, length: float, half_width: float, phase: float) -> list[Point]:
    """A ribbon with a ripple running down it, and a notch in its end."""
    at, upper, lower = neck, [], []
    for link in range(_SCARF_LINKS + 1):
        along = link / _SCARF_LINKS
        way = cmath.rect(1, heading + (0.2 + 0.4 * along) * math.sin(along * 6 - phase))
        across = way * 1j * half_width * (0.45 + 0.55 * along)
        upper.append(at + across)
        lower.append(at - across)
        notch, at = at - way * 4.5, at + way * length / _SCARF_LINKS
    return [_point(corner) for corner in (*upper, notch, *reversed(lower))]


def _paint_arm(canvas: Canvas, shoulder: Point, hand: Point, width: float, ink: str) -> None:
    canvas.stroke([shoulder, _joint(shoulder, hand, ARM_PX, 1), hand], width, ink, wobble=0.3)
    canvas.stroke([hand], 5.6, ink, wobble=0)


def _leg(hip: Point, foot: Point) -> list[Point]:
    knee = _joint(hip, foot, LEG_PX, -1)
    shin = complex(*foot) - complex(*knee)
    return [hip, knee, foot, _point(complex(*foot) - 6j * shin / (abs(shin) or 1))]


def _joint(start: Point, end: Point, limb_px: float, side: int) -> Point:
    """The elbow or knee of a limb whose ends are known."""
    reach = complex(*end) - complex(*start)
    bend = math.sqrt(max(0.0, limb_px**2 - abs(reach) ** 2)) / 2
    return _point(complex(*start) + reach / 2 + side * 1j * bend * reach / (abs(reach) or 1))


def _point(at: complex) -> Point:
    return at.real, at.imag
