"""The van's screen: shelves of finds, the mat to play on, the hats, and Bruce trying them on."""

from collections.abc import Callable
from functools import partial

from game.bruce.play.keepsakes import FINDS, HATS
from game.bruce.play.profiles import Profiles
from game.bruce.sim.places import Building
from game.bruce.view import actor
from game.bruce.view.looks import toys
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.menus.menu import BigButton, Menu, fitted
from game.bruce.view.menus.portrait import Portrait
from game.bruce.view.menus.props import Prop, Props, turn_round
from game.bruce.view.menus.van import body
from game.bruce.view.menus.van.hat_rack import HatButton
from game.bruce.view.menus.van.play_mat import Perch, PlayMat
from game.bruce.view.menus.van.shelves import Shelves, cubbies, paint_cubbies
from game.bruce.view.palette import GREEN, ORANGE
from game.bruce.view.pokes import Pokes
from game.bruce.view.soundtrack import BruceSoundtrack
from game.stage.colours import WHITE
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face, round_face

_BRUCE_SCALE, _CHEER_S, _CLUE_S = 1.5, 1.4, 5.0
_FEW_FINDS = 6
_CLUE = Face(124, 116)
_MAT_AREA = Rect(270, 462, 1092, 632)
_PROPS = (
    Prop("bruce-map/cloud", 208, 204, toys.wobble, "flutter", "puff"),
    Prop("bruce-map/cloud", 1196, 214, toys.wobble, "flutter", "puff", 0.85, pitch=1.3),
    Prop("bruce-van/beacon", 1114, 302, toys.swing, "boing", angle=0.14),
    Prop("bruce-van/dice", 1138, 335, toys.swing, "click"),
    Prop("bruce-van/badge", 1142, 502, toys.wobble, "honk", "note"),
    Prop("bruce-van/headlamp", 1250, 494, toys.wobble, "ding"),
    *(Prop("bruce-van/wheel", x, y, turn_round, "whirr", "puff") for x, y in body.WHEELS),
)


class Clue(Button):
    """A bubble with the building that a find hides in. Pressing it goes there."""

    def __init__(self, parent: Layer, find: str, visit: Callable[[Building], object]) -> None:
        self.building, cubby = FINDS[find], cubbies()[find]
        super().__init__(parent, "clue", cubby.centre[0], cubby.bottom + 64, _CLUE, partial(visit, self.building))
        self.arrive()

    def paint(self) -> None:
        top = -_CLUE.height / 2
        self.card(0, 0, _CLUE.width, _CLUE.height, WHITE, radius=30, line=3, lip=0)
        self.fill([(-15, top + 4), (0, top - 22), (15, top + 4)], WHITE)
        self.stroke([(-13, top), (0, top - 22), (13, top)], 3, wobble=0)
        fitted(self, BUILDING_LOOKS[self.building].on_map, Rect.around(0, 0, 104, 100))


class VanMenu(Menu):
    def __init__(
        self,
        parent: Layer,
        soundtrack: BruceSoundtrack,
        profiles: Profiles,
        *,
        to_map: Callable[[Building | None], object],
        play_next: Callable[[], object],
    ) -> None:
        super().__init__(parent, soundtrack)
        self._profiles, self._visit = profiles, to_map
        self._found = [find for find in profiles.current.finds if find in FINDS]
        Baked(self, self._paint)
        props = Props(self, _PROPS)
        Baked(self, lambda canvas, _: body.paint_mat(canvas), _MAT_AREA, opaque=False, grain=False)
        self.shelves = Shelves(self, self._found, self._touch_cubby)
        self.hats = [HatButton(self, hat, partial(self._try_on, hat)) for hat in HATS]
        self.bruce = Portrait(self, body.BRUCE_X, 694, _BRUCE_SCALE, hat=profiles.current.hat, say=self.say_now)
        BigButton(self, "map", 70, 66, round_face(100, "ui/map", ORANGE), partial(to_map, None))
        BigButton(self, "play", 1198, 76, round_face(120, "ui/play-light", GREEN), play_next, action="confirm")
        self._head = Perch(*self.bruce.crown)
        self.mat = PlayMat(self, self.shelves, self._head, self._name_aloud)
        self.mat.set_out_the_vans_own(on_the_mat=len(self._found) < _FEW_FINDS)
        self.pokes = Pokes(self, (self.bruce.pokes, props.pokes))
        self.clue: Clue | None = None
        self._clue_at_s = self._cheered_at_s = -_CLUE_S
        self._show_hats()
        soundtrack.say("van-empty" if not self._found else "van-full" if len(self._found) == len(FINDS) else "van")

    def advance(self, dt: float) -> None:
        cheering = self.time_s - self._cheered_at_s < _CHEER_S
        self.bruce.act("thumbs-up", actor.OVERJOYED if cheering else actor.CHEERFUL, talking=self.is_speaking("bruce"))
        self.bruce.advance(dt)
        self._head.x, self._head.top = self.bruce.crown
        self.mat.advance(dt)
        self.shelves.present(self.mat.finds_out, self._found[-1] if self._found else None, dt)
        if self.time_s - self._clue_at_s > _CLUE_S:
            self._remove_clue()

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        body.paint_street(canvas, area)
        body.paint_van(canvas)
        paint_cubbies(canvas, self._found)

    def _touch_cubby(self, find: str, pointer: Pointer) -> None:
        if find in self._found:
            self.mat.touch_cubby(find, pointer)
        elif pointer.phase is Phase.PRESS:
            self._remove_clue()
            self.clue, self._clue_at_s = Clue(self, find, self._visit), self.time_s
            self.shelves.stir(find)
            self.context.mixer.play("pokes/knock")
            self.say_now(f"hiding-{FINDS[find]}")

    def _remove_clue(self) -> None:
        if self.clue:
            self.clue.remove()
            self.clue = None

    def _name_aloud(self, find: str) -> None:
        self._cheered_at_s = self.time_s
        self.say_now(f"find-{find}")

    def _try_on(self, hat: str) -> None:
        """The hat that he has on goes back to its peg."""
        profile = self._profiles.current
        if hat not in profile.hats:
            self.say_now("hat-locked")
            return
        self._profiles.wear(None if hat == profile.hat else hat)
        self.bruce.put_on(self._profiles.current.hat)
        self._show_hats()
        if hat != profile.hat:
            self._cheered_at_s = self.time_s
            self.say_now(f"hat-{hat}")

    def _show_hats(self) -> None:
        for button in self.hats:
            button.show(self._profiles.current)
