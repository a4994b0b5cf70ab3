"""Pads, through SDL's virtual ones."""

import ctypes
import math

import pytest

from game.stage.input import gamepad, sdl
from game.stage.input.events import Phase, Pointer
from game.stage.input.pads import STRONGEST_RUMBLE
from game.stage.preferences import StagePreferences
from game.stage.screen import Screen
from tests.virtual_pad import BUTTONS, MODELS, sdl2


class Table(Screen):
    keys = {"turn-left": ("pad-lb",), "zoom": ("pad-rt",)}  # noqa: RUF012

    def __init__(self, stage):
        super().__init__(stage)
        self.heard = []

    def on_pointer(self, pointer):
        if pointer.phase is not Phase.MOVE:
            self.heard.append("cancelled" if pointer.cancelled else pointer.phase.value)

    def on_action(self, action):
        self.heard.append(action)
        return True

    def on_player_left(self, who):
        self.heard.append(f"left {who}")


@pytest.fixture
def heard(stage):
    stage.screens.show(lambda: Table(stage))
    return stage.screen.heard


def test_our_declarations_are_pysdl2s():
    for name in (name for name in dir(sdl) if name.startswith(("INIT_", "CONTROLLER"))):
        assert getattr(sdl, name) == getattr(sdl2, f"SDL_{name}")
    for name, (result, *arguments) in sdl.FUNCTIONS.items():
        module = next(module for module in vars(sdl2).values() if name in getattr(module, "_ctypes", ()))
        theirs = module._ctypes[name]
        assert list(map(ctypes.sizeof, arguments)) == list(map(ctypes.sizeof, theirs.argtypes or ())), name
        assert (result and ctypes.sizeof(result)) == (theirs.restype and ctypes.sizeof(theirs.restype)), name
    assert ctypes.sizeof(sdl.Event) >= ctypes.sizeof(sdl2.SDL_Event)
    assert sdl.Event.value.offset == sdl2.SDL_ControllerAxisEvent.value.offset
    assert {name: gamepad.BUTTONS[number] for name, number in BUTTONS.items()} == {name: name for name in BUTTONS}


@pytest.mark.parametrize("family", MODELS)
def test_the_bottom_button_presses_the_right_one_goes_back_and_the_marks_are_the_pads(stage, plug, heard, family):
    pad = plug(family)
    for button in ("a", "b", "rt"):
        pad.click(button)
    assert heard == ["press", "release", "back", "zoom"]
    assert stage.context.pad_family == family
    stage.input.send(Pointer(Phase.MOVE, 5, 5))
    stage.skip(0.1)
    assert stage.context.pad_family == ""


def test_two_pads_have_a_pointer_each(stage, plug, heard):
    first, second = plug("xbox"), plug()
    first.steer(200, 200)
    second.steer(900, 600)
    assert math.dist(first.pointer, (200, 200)) < 6 > math.dist(second.pointer, (900, 600))


def test_a_held_shoulder_button_goes_on_turning(stage, plug, heard):
    plug().hold("lb")
    stage.skip(1)
    assert 4 <= len(heard) <= 7


def test_unplugging_a_second_players_pad_ends_their_drag_and_tells_the_screen(stage, plug, heard):
    pad = plug()
    stage.input.seat(pad.device, 1)
    pad.hold("a")
    pad.unplug()
    assert heard == ["press", "cancelled", "left 1"]
    assert not stage.input.down


def test_a_game_in_the_background_ignores_pads(stage, plug, heard, monkeypatch):
    pad = plug()
    pad.hold("a")
    monkeypatch.setattr(stage.display, "in_background", True)
    at = pad.pointer
    pad.hold("b", stick=(1, 0))
    pad.hold()
    assert (heard, pad.pointer) == (["press", "cancelled"], at)


def test_rumble_is_gentle_reaches_only_pads_in_use_and_can_be_turned_off(stage, plug):
    held, on_the_shelf = plug(), plug("xbox")
    held.click("a")
    stage.pads.rumble(5)
    stage.pads.rumble(0.2)
    stage.skip(1)
    stage.apply(StagePreferences(rumble=False))
    stage.pads.rumble(0.7)
    assert (held.rumbles, on_the_shelf.rumbles) == ([pytest.approx(STRONGEST_RUMBLE, abs=0.01)], [])
