"""A crowd that is shown from photographs looks like the models themselves."""

import math

import numpy as np
import pytest
from PIL import ImageChops, ImageFilter

from game.core.paths import data_path
from game.stage.colours import BLUE
from game.stage.geometry import PAGE
from game.stage.render.canvas import Canvas
from game.stage.software.impostors import ANGLES, CROWD

NAMES = ("doomberg/box", "doomberg/domino", "doomberg/ball", "doomberg/explosive")
BOX, DOMINO, BALL, EXPLOSIVE = range(4)


class Comparison:
    def __init__(self, stage):
        self.stage = stage
        stage.screen.root.fill(PAGE.grown(900).corners, BLUE)
        self.canvas = Canvas(stage.screen.root)

    def draw(self, toys, shift=0.0):
        """With enough others out of sight to make a crowd."""
        self.canvas.clear()
        for number, *pose in [*toys, *[(BALL, -900 - shift, 0, 0)] * CROWD]:
            self.canvas.models(NAMES[number], np.array([pose], float))
        return self.stage.screenshot()

    def move(self, toys):
        return [self.draw(toys, shift) for shift in range(4)][-1]

    def blots(self, toys, within=None):
        """How many patches of 3x3 pixels differ plainly. An edge that has moved by a pixel is not one."""
        self.stage.renderer.allow_shortcuts(True)
        photographed = self.move(toys)
        assert len(self.stage.renderer.shortcuts.impostors) > 0
        self.stage.renderer.allow_shortcuts(False)
        bare, modelled = self.draw([]), self.draw(toys)
        assert _blots(bare, modelled) > 200 * len(toys)
        return _blots(photographed.crop(within), modelled.crop(within))


def _blots(first, second):
    return int(
        (np.asarray(ImageChops.difference(first, second).convert("L").filter(ImageFilter.MinFilter(3))) > 24).sum()
    )


@pytest.fixture
def comparison(stage):
    stage.renderer.reset("software")
    return Comparison(stage)


def every_model_at(angles):
    return [
        (number, 60.3 + 97 * (place % 12), 50.6 + 88 * (2 * number + place // 12), angle)
        for number in range(len(NAMES))
        for place, angle in enumerate(angles)
    ]


@pytest.mark.parametrize("turns", [0, -3, 7])
def test_each_model_looks_itself_at_any_angle(comparison, turns):
    worst = [(step + 0.49) * math.tau / ANGLES + turns * math.tau for step in range(1, ANGLES, 2)]
    assert comparison.blots(every_model_at(worst)) == 0


@pytest.mark.parametrize("order", [1, -1])
def test_a_stack_is_the_same_in_any_order(comparison, order):
    stack = [(BOX, 300, 300, 0), (BOX, 300, 260, 0), (DOMINO, 325, 290, 0), (BALL, 350, 280, 0)]
    assert comparison.blots(stack[::order]) == 0


def test_no_side_of_a_block_covers_its_neighbours_front(comparison):
    overhanging, its_front = (DOMINO, 570, 275, math.pi / 2), (540, 270, 600, 280)
    assert comparison.blots([overhanging, (BOX, 600, 300, 0)], within=its_front) == 0


def test_a_crowd_at_rest_is_drawn_as_models_again(stage, comparison):
    comparison.move(every_model_at([0, 1]))
    for _ in range(5):
        stage.frame(0)
    assert len(stage.renderer.shortcuts.impostors) == 0


def test_it_follows_the_windows_size_and_an_artists_edits(stage, comparison, artist):
    toys = every_model_at([0, 1, 2])
    comparison.move(toys)
    stage.set_margin(200, 0)
    artist.go_live()
    artist.edit("shaders/toon.frag", "colour = v_colour.rgb;", "colour = v_colour.rgb * 0.4;")
    artist.save("models/doomberg/box.glb", data_path("models/doomberg/domino.glb").read_bytes())
    photographed = comparison.move(toys)
    assert len(stage.renderer.shortcuts.impostors) > 0
    stage.renderer.allow_shortcuts(False)
    assert _blots(photographed, comparison.draw(toys)) == 0


def test_models_that_an_artist_has_set_moving_are_left_to_be_drawn(stage, comparison, artist):
    artist.go_live()
    artist.edit("shaders/toon.frag", "void main() {", "uniform float u_time;\nvoid main() {")
    artist.edit("shaders/toon.frag", "colour = v_colour.rgb;", "colour = v_colour.rgb * sin(u_time);")
    comparison.move(every_model_at([0]))
    assert len(stage.renderer.shortcuts.impostors) == 0
