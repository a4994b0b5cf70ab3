"""What a dare pencils on the page. The bike touches none of it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.dare import Dare, Prop, PropKind
from game.bridge.view.dares.figures import STICKERS
from game.stage.colours import BLUE, CARD, ORANGE, PENCIL, RED, WHITE, YELLOW, faded
from game.stage.easing import clamp, wave
from game.stage.geometry import Points, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_SPARKLE = Burst(("ui/spark",), (YELLOW, ORANGE, CARD), (90, 260), life_s=(0.35, 0.7), gravity=160, drag=3)
_POP_S = 0.35


def _guide(canvas: Canvas, line: Points, colour: str = BLUE, *, closed: bool = False) -> None:
    canvas.stroke(line, 5.5, faded(CARD, 0.55), closed=closed, wobble=0)
    canvas.stroke(line, 2.6, colour, closed=closed, dash=(10, 8), grain=0.3)


def _marks_px(dare: Dare) -> list[tuple[str, float]]:
    return [(sticker, mark * dare.measure.unit.size) for sticker, mark in zip(STICKERS, dare.marks, strict=True)]


def _ink_box(canvas: Canvas, prop: Prop, _: Dare) -> None:
    corners = Rect.around(prop.x, prop.y, prop.width, prop.height).corners
    canvas.fill(corners, faded(WHITE, 0.3))
    _guide(canvas, corners, closed=True)


def _stop_box(canvas: Canvas, prop: Prop, _: Dare) -> None:
    area = Rect.around(prop.x, prop.y, prop.width, prop.height)
    canvas.hatch(area.corners, faded(RED, 0.22), 9, width=2)
    _guide(canvas, area.corners, RED, closed=True)
    canvas.sprite("bridge-marks/stop", area.right - 10, area.top - 44)


def _parking_space(canvas: Canvas, prop: Prop, _: Dare) -> None:
    _guide(canvas, Rect.around(prop.x, prop.y - 14, 96, 62).corners, closed=True)
    for wheel in (-24, 24):
        canvas.disc(prop.x + wheel, prop.y, 14, faded(BLUE, 0.25))
    canvas.sprite("bridge-marks/parking", prop.x, prop.y - 96)


def _depth_lines(canvas: Canvas, prop: Prop, dare: Dare) -> None:
    for place, (sticker, depth) in enumerate(_marks_px(dare)):
        right = prop.x + 232 + 34 * place
        _guide(canvas, [(prop.x - 204, prop.y + depth), (right, prop.y + depth)])
        canvas.sprite(sticker, right, prop.y + depth, scale=0.55)


def _gap_lines(canvas: Canvas, prop: Prop, dare: Dare) -> None:
    for sticker, gap in _marks_px(dare):
        _guide(canvas, [(prop.x + gap, prop.y - 70), (prop.x + gap, prop.y + 118)])
        canvas.sprite(sticker, prop.x + gap, prop.y - 80, scale=0.55)


def _height_post(canvas: Canvas, prop: Prop, dare: Dare) -> None:
    canvas.stroke([(prop.x, prop.y), (prop.x, prop.y - _marks_px(dare)[-1][1])], 1.8, faded(PENCIL, 0.6), dash=(4, 7))
    for sticker, height in _marks_px(dare):
        _guide(canvas, [(prop.x - 50, prop.y - height), (prop.x + 50, prop.y - height)])
        canvas.sprite(sticker, prop.x + 62, prop.y - height - 14, scale=0.55)


def _balloon(canvas: Canvas, prop: Prop, _: Dare) -> None:
    canvas.sprite("bridge-marks/balloon", prop.x, prop.y)


def _bank(canvas: Canvas, prop: Prop, _: Dare) -> None:
    _guide(canvas, [(prop.x, prop.y - 70), (prop.x, prop.y + 110)])


@dataclass(frozen=True)
class _Look:
    """A prop is either painted once, or is the sprite of its own name."""

    paint: Callable[[Canvas, Prop, Dare], None] | None = None
    bobs: bool = True
    taken: bool = False
    """Whether it leaves the page when it is reached."""
    cheers: bool = False
    """Whether it gets a tick when it is reached."""
    sound: str = "bridge/pick-up"


PROP_LOOKS: dict[PropKind, _Look] = {
    "star": _Look(taken=True),
    "fish": _Look(taken=True),
    "coin": _Look(bobs=False, cheers=True),
    "sheep": _Look(cheers=True),
    "sun": _Look(cheers=True),
    "moon": _Look(),
    "hoop": _Look(taken=True),
    "storm": _Look(sound="ui/deny"),
    "cross": _Look(bobs=False),
    "balloon": _Look(_balloon),
    "pillow": _Look(bobs=False),
    "stop": _Look(_stop_box),
    "parking": _Look(_parking_space),
    "ink-box": _Look(_ink_box),
    "ink-line": _Look(_depth_lines),
    "ink-post": _Look(_gap_lines),
    "height-post": _Look(_height_post),
    "bank": _Look(_bank),
}


class Props(Canvas):
    """What is painted lies under the ink, and the sprites lie `over_ink`, so that no line hides them."""

    def __init__(self, parent: Layer, over_ink: Layer) -> None:
        super().__init__(parent)
        self._sprites, self._sparkles = Canvas(over_ink), Particles(over_ink)
        self._props: list[Prop] = []
        self._reached_at_s: dict[int, float] = {}
        self._time_s = 0.0

    def set_up(self, dare: Dare | None) -> None:
        self.clear()
        self._sprites.clear()
        self._sparkles.empty()
        props = dare.props if dare else ()
        for prop in props:
            if dare and (paint := PROP_LOOKS[prop.kind].paint):
                paint(self, prop, dare)
        self._props = [prop for prop in props if not PROP_LOOKS[prop.kind].paint]
        self._reached_at_s.clear()

    def show(self, attempt: Attempt, *, quietly: bool) -> None:
        for index, prop in enumerate(self._props):
            if not (prop.reached and prop.reached(attempt)):
                self._reached_at_s.pop(index, None)
            elif index not in self._reached_at_s:
                self._reached_at_s[index] = self._time_s - _POP_S * quietly
                if not quietly:
                    self._sparkles.throw(_SPARKLE, prop.x, prop.y, 12)
                    self.context.mixer.play(PROP_LOOKS[prop.kind].sound)

    def advance(self, dt: float) -> None:
        self._time_s += dt
        self._sparkles.advance(dt)
        self._sprites.clear()
        for index, prop in enumerate(self._props):
            look, reached_at_s = PROP_LOOKS[prop.kind], self._reached_at_s.get(index)
            popped = 0.0 if reached_at_s is None else clamp((self._time_s - reached_at_s) / _POP_S)
            sway = wave(self._time_s, 2.4, index * 1.7) * look.bobs * self.context.motion
            tint = faded(WHITE, 1 - 0.75 * popped * look.taken)
            scale = 1 + 2 * popped * (1 - popped)
            self._sprites.sprite(f"bridge-marks/{prop.kind}", prop.x, prop.y, angle=0.07 * sway, scale=scale, tint=tint)
            if look.cheers and popped:
                self._sprites.sprite("ui/tick", prop.x + 24, prop.y - 26, scale=0.8 * popped)
