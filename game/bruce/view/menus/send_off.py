"""Who stands beside the report card: the plumbers, their finds, and the client at a window, seeing them off."""

import math
from collections.abc import Callable, Iterator

from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view import actor
from game.bruce.view.looks import toys
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.looks.finds import FIND_LOOKS, find_sprite
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.menus.basement import BOOTS_Y
from game.bruce.view.menus.menu import bubble, lettering
from game.bruce.view.menus.portrait import Portrait
from game.bruce.view.menus.props import Prop, Props, tenant_prop
from game.bruce.view.palette import CREAM, LAMPLIGHT
from game.bruce.view.pokes import Poke
from game.stage.colours import darker, faded
from game.stage.easing import overshoot, wave
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

SPOTLIGHT_X = 236
_ALONE, _TOGETHER = ((SPOTLIGHT_X - 6, 1.78),), ((122, 1.26), (330, 1.14))
"""Where each plumber stands, and how large."""
_WINDOW = Rect(26, 22, 190, 182)
_BUBBLE = (280, 70)
_REACTION_S = 2.1
_FINDS_AT = ((48, 668), (420, 670), (104, 682))
_SPEAKERS = ("bruce", "apprentice")


class SendOff(Canvas):
    """`say` takes a bark."""

    def __init__(
        self, parent: Layer, snapshot: Snapshot, report: Report, hat: str | None, say: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self._report, self._look = report, BUILDING_LOOKS[snapshot.board.level.building]
        self._sent_home = report.tally.sent_home
        self.plumbers = [self._plumber(snapshot, who, hat, say) for who in range(len(report.tally.mends_by))]
        self._client = tenant_prop(self._look.client, _WINDOW.centre[0] - 4, _WINDOW.bottom - 6, 1.3)
        finds = [
            Prop(find_sprite(find), x, y, toys.hop, FIND_LOOKS[find].sound, pitch=FIND_LOOKS[find].pitch)
            for find, (x, y) in zip(report.tally.finds[::-1], _FINDS_AT, strict=False)
        ]
        self._props = Props(self, [*finds, *([] if self._sent_home else [self._client])])
        self._bubble = Canvas(self)
        self._time_s, self._client_speaks = 0.0, False
        self._paint_mends(Canvas(self))

    @property
    def sogginess(self) -> float:
        return self.plumbers[0].actor.sogginess

    def paint_window(self, canvas: Canvas) -> None:
        (x, y), frame = _WINDOW.centre, self._look.frame
        canvas.disc(x, y, 90, faded(LAMPLIGHT, 0.25), blur=50)
        canvas.card(x, y, _WINDOW.width + 16, _WINDOW.height + 16, frame, radius=26, line=3.4, lip=0)
        canvas.card(
            x, y, _WINDOW.width - 6, _WINDOW.height - 6, darker(LAMPLIGHT, 0.12), radius=18, line=2.4, lip=0, shadow=0
        )
        canvas.patch(x + 3, y + 3, _WINDOW.width - 16, _WINDOW.height - 16, LAMPLIGHT, radius=14)
        canvas.card(x, _WINDOW.bottom + 2, _WINDOW.width + 34, 18, frame, radius=8, line=3.2)

    def pokes(self) -> Iterator[Poke]:
        yield from self._props.pokes()
        for plumber in self.plumbers:
            yield from plumber.pokes()

    def present(self, speaker: str | None, dt: float) -> None:
        self._time_s += dt
        for who, plumber in enumerate(self.plumbers):
            self._act(plumber, self._time_s + 2 * who * (self._time_s > _REACTION_S), talking=speaker == _SPEAKERS[who])
            plumber.advance(dt)
        client_speaks = speaker not in (None, *_SPEAKERS)
        if client_speaks and not self._client_speaks:
            self._props.stir(self._client)
        self._client_speaks = client_speaks
        self._bubble.clear()
        if self._sent_home:
            self._draw_phone_call()
        else:
            self._draw_thanks()

    def _plumber(self, snapshot: Snapshot, who: int, hat: str | None, say: Callable[[str], object]) -> Portrait:
        x, scale = (_TOGETHER if self._report.tally.mends_by[1:] else _ALONE)[who]
        wet = next((each.sogginess for each in snapshot.plumbers if each.who == who and not self._report.dry_boots), 0)
        hat, facing = None if who else hat, -1 if who else 1
        plumber = Portrait(self, x, BOOTS_Y, scale, say=say, who=who, hat=hat, sogginess=wet, facing=facing)
        plumber.with_duck &= not self._sent_home
        return plumber

    def _paint_mends(self, canvas: Canvas) -> None:
        """With two, each has a tag in their own colour for what they mended."""
        for who, mends in enumerate(self._report.tally.mends_by if self.plumbers[1:] else ()):
            x, y = self.plumbers[who].x, 272 + 30 * who
            canvas.card(x, y, 112, 46, PLUMBER_LOOKS[who].colour, radius=23, line=3, angle=0.05 - 0.1 * who)
            canvas.sprite("bruce-kit/wrench", x - 26 * self.context.show_text, y - 2, scale=0.27, angle=0.6)
            canvas.text(str(mends), x + 17, y - 2, lettering(28, CREAM, outline=2.6), fit=50)

    def _act(self, plumber: Portrait, time_s: float, *, talking: bool) -> None:
        reacting = time_s < _REACTION_S
        if reacting and self._sent_home:
            plumber.act("shrug", actor.PUZZLED, talking=talking, loop=False)
        else:
            clip = "celebrate" if reacting and self.context.motion else "wave" if self._client_speaks else "thumbs-up"
            plumber.act(clip, actor.OVERJOYED if time_s % 9 < 6.5 else actor.CHEERFUL, talking=talking)

    def _draw_thanks(self) -> None:
        """A heart for each star."""
        canvas, hearts = self._bubble, self._report.stars
        canvas.place(*_BUBBLE, -0.04, overshoot((self._time_s - _REACTION_S) * 3))
        bubble(canvas, Rect.around(0, 0, 128, 66), (-84, 62))
        for heart in range(hearts):
            beat = 1 + 0.12 * wave(self._time_s, 1.1, heart) * self.context.motion
            canvas.sprite("bruce-moments/heart", 34 * (heart - (hearts - 1) / 2), -2, scale=1.2 * beat)

    def _draw_phone_call(self) -> None:
        """The client on the phone, and the other plumber's van on its way."""
        canvas, shake = self._bubble, wave(self._time_s, 0.36) * self.context.motion
        x, y = self._client.x, self._client.y
        canvas.sprite(self._look.client.sprite("-angry"), x, y, scale=self._client.scale, angle=0.02 * shake)
        canvas.sprite("bruce-report/phone", x - 52, y - 86, scale=0.85, angle=-0.15 + 0.1 * shake)
        bubble(canvas, Rect.around(_BUBBLE[0] + 24, _BUBBLE[1], 170, 104), (204, 148))
        bump = -4 * abs(math.sin(9 * self._time_s)) * self.context.motion
        canvas.sprite("bruce-report/van", _BUBBLE[0] + 24, _BUBBLE[1] - 3 + bump)
