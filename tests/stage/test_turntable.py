"""A crowd that is shown from photographs looks like the models themselves."""

import math

import numpy as np
import pytest
from PIL import ImageChops, ImageFilter

from game.core.paths import data_path
from game.stage.colours import BLUE
from game.stage.geometry import PAGE
from game.stage.render.canvas import Canvas
from game.stage.software.impostors import ANGLES, Turntable

NAMES = ("doomberg/box", "doomberg/domino", "doomberg/ball", "doomberg/explosive")
BOX, DOMINO, BALL, EXPLOSIVE = range(4)


class Comparison:
    def __init__(self, stage):
        self.stage, root = stage, stage.screen.root
        root.fill(PAGE.grown(900).corners, BLUE)
        self.behind, self.in_front, self.turntable = Canvas(root), Canvas(root), Turntable(root, NAMES)

    def blots(self, toys, squash=0.0, within=None):
        """How many patches of 3x3 pixels differ plainly. An edge that has moved by a pixel is not one."""
        for _ in range(3):
            self.stage.frame(0)
        assert self.turntable.ready
        numbers, poses = np.array([toy[0] for toy in toys]), np.array([toy[1:] for toy in toys], float)
        self.behind.clear()
        self.in_front.clear()
        self.turntable.draw(self.behind, self.in_front, numbers, poses, np.full(len(toys), squash))
        photographed = self.stage.screenshot()
        self.behind.clear()
        self.in_front.clear()
        bare = self.stage.screenshot()
        for number, x, y, angle in toys:
            self.behind.model(NAMES[number], x, y, angle=angle, scale=1 + squash, scale_y=1 - squash)
        modelled = self.stage.screenshot()
        assert _blots(bare, modelled) > 200 * len(toys)
        return _blots(photographed.crop(within), modelled.crop(within))


def _blots(first, second):
    return int(
        (np.asarray(ImageChops.difference(first, second).convert("L").filter(ImageFilter.MinFilter(3))) > 24).sum()
    )


@pytest.fixture
def comparison(stage):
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


def test_a_squashed_ball_is_squashed_the_same_way(comparison):
    assert comparison.blots([(BALL, 200 + 80 * step, 300, step * 0.7) for step in range(9)], squash=0.15) == 0


def test_it_follows_the_windows_size(stage, comparison):
    comparison.blots(every_model_at([0]))
    stage.set_margin(200, 0)
    try:
        assert comparison.blots(every_model_at([0, 1, 2])) == 0
    finally:
        stage.set_margin(0, 0)


def test_it_follows_an_artists_edits(comparison, artist):
    toys = every_model_at([0, 1, 2])
    comparison.blots(toys)
    artist.go_live()
    artist.edit("shaders/toon.frag", "colour = v_colour.rgb;", "colour = v_colour.rgb * 0.4;")
    assert comparison.blots(toys) == 0
    artist.save("models/doomberg/box.glb", data_path("models/doomberg/platform.glb").read_bytes())
    assert comparison.blots([(BOX, 300, 300, 0), (BOX, 600, 300, 2)]) == 0


def test_models_that_an_artist_has_set_moving_are_left_to_be_drawn(stage, comparison, artist):
    comparison.blots(every_model_at([0]))
    artist.go_live()
    artist.edit("shaders/toon.frag", "void main() {", "uniform float u_time;\nvoid main() {")
    artist.edit("shaders/toon.frag", "colour = v_colour.rgb;", "colour = v_colour.rgb * sin(u_time);")
    for _ in range(3):
        stage.frame(0)
    assert not comparison.turntable.ready
