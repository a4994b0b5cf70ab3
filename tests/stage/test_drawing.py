"""What each drawing verb puts on the screen."""

import numpy as np
import pytest
from PIL import ImageChops

from game.core.files import read_document
from game.core.paths import data_path
from game.stage.assets.sprites import Sprite
from game.stage.colours import RED, WHITE, faded
from game.stage.geometry import PAGE, Rect, arc
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style, text_width, wrapped


@pytest.fixture
def canvas(stage):
    stage.screen.root.fill(PAGE.grown(2).corners, WHITE)
    return Canvas(stage.screen.root)


def pixels(stage):
    return np.asarray(stage.screenshot()).astype(int)


def inked_box(stage):
    rows, columns = np.nonzero(pixels(stage).min(axis=2) < 200)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_shape_lands_on_its_page_pixels(stage, canvas):
    canvas.fill(Rect(100, 200, 300, 250).corners, RED)
    assert inked_box(stage) == pytest.approx((100, 200, 300, 250), abs=1)
    assert tuple(pixels(stage)[225, 200]) == (0xE5, 0x48, 0x3C)


def test_a_translucent_stroke_has_no_knots_at_its_joints(stage, canvas):
    canvas.stroke([(x, 300) for x in range(100, 400, 7)], 14, faded("#000000", 0.5), wobble=0)
    assert np.ptp(pixels(stage)[300, 105:390]) <= 1


@pytest.mark.parametrize(("boil", "motion", "moves"), [(True, 1, True), (False, 1, False), (True, 0, False)])
def test_only_the_pencil_boils_and_not_under_reduced_motion(stage, canvas, boil, motion, moves):
    stage.context.motion = motion
    canvas.stroke(arc(400, 300, 120), 2, boil=boil)
    before = pixels(stage)
    stage.skip(0.2)
    assert (pixels(stage) != before).any() == moves


def test_paper_grain_is_faint_and_still(stage):
    Baked(stage.screen.root, lambda canvas, area: canvas.fill(area.grown(2).corners, "#c8c8c8"))
    before = pixels(stage)
    stage.skip(0.5)
    assert 0.008 < before.std() / before.mean() < 0.022
    assert before.mean() == pytest.approx(200, abs=2)
    assert (pixels(stage) == before).all()


def test_a_blocks_front_is_undistorted_and_its_depth_recedes_up_and_right(stage, canvas):
    canvas.model("hub/bridge", 200, 200, line=1)
    front = Rect(200, 200, 540, 492).grown(11)
    assert inked_box(stage) == pytest.approx((front.left, front.top - 27, front.right + 38, front.bottom), abs=2)


def test_text_is_as_wide_as_measured_and_shrinks_to_fit(stage, canvas):
    style = Style(60, font=SHOUT)
    canvas.text("WOBBLE", 640, 360, style)
    left, _, right, _ = inked_box(stage)
    assert right - left == pytest.approx(text_width("WOBBLE", style), abs=8)
    canvas.clear()
    canvas.text("WOBBLE", 640, 360, style, fit=100)
    left, _, right, _ = inked_box(stage)
    assert 90 < right - left <= 101


def test_any_typed_name_draws_as_plain_text(stage, canvas):
    canvas.text("\x01red\x01 橋 Zoë 😀\t", 640, 360, Style(40))
    left, _, right, _ = inked_box(stage)
    assert right - left > 150


def test_wrapping_keeps_every_letter_within_the_width():
    text = "a folder called " + "/very-long" * 20
    lines = wrapped(text, Style(), 200).split("\n")
    assert max(text_width(line, Style()) for line in lines) <= 200
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_particles_fly_and_are_gone_at_the_end_of_their_life(stage, canvas):
    particles = Particles(canvas)
    particles.throw(Burst(("ui/dot",), (RED,), speed=(200, 200), life_s=(1, 1), gravity=0, drag=0), 640, 360, 200)
    particles.advance(0.5)
    assert inked_box(stage) == pytest.approx((536, 256, 744, 464), abs=4)
    particles.advance(0.6)
    assert pixels(stage).min() == 255


def test_a_particle_keeps_its_look_when_another_sheets_sprite_is_thrown(stage, canvas):
    particles = Particles(canvas)
    particles.throw(Burst(("ui/dot",), (RED,), speed=(0, 0), scale=(5, 5), gravity=0), 200, 360, 1)
    particles.advance(0)
    alone = pixels(stage)[:, :400]
    particles.throw(Burst(("doomberg/smoke",)), 900, 360, 1)
    particles.advance(0)
    assert (pixels(stage)[:, :400] == alone).all() and pixels(stage)[:, 400:].min() < 255


@pytest.mark.parametrize("points", [12, 90])
def test_a_wide_translucent_curve_has_neither_cracks_nor_knots(stage, canvas, points):
    turns = np.linspace(0, 5, points)
    canvas.stroke([(400 + 150 * np.cos(t), 300 + 150 * np.sin(t)) for t in turns], 40, faded("#000000", 0.5), wobble=1)
    along = np.linspace(0, 5, 1500)
    across = np.array([[138], [150], [162]])
    seen = pixels(stage)[(300 + across * np.sin(along)).astype(int), (400 + across * np.cos(along)).astype(int)]
    assert np.ptp(seen) <= 1


def test_a_shape_that_shrinks_to_nothing_leaves_nothing(stage, canvas):
    canvas.fill(Rect(100, 200, 300, 250).corners, RED)
    pixels(stage)
    canvas.clear()
    canvas.fill(Rect(100, 200, 100, 200).corners, RED)
    assert pixels(stage).min() == 255


def test_scenery_in_overlapping_pieces_is_blended_once_and_only_there(stage):
    def paint(canvas, area):
        canvas.fill(area.grown(5).corners, "#00000080")

    stage.screen.root.fill(Rect(0, 0, 400, 400).corners, "#ffffff")
    pieces = [Rect(0, 100, 300, 150), Rect(100, 0, 150, 300)]
    Baked(stage.screen.root, paint, Rect(0, 0, 300, 300), opaque=False, pieces=pieces)
    picture = stage.screenshot()
    arm, crossing, gap = (picture.getpixel(at)[0] for at in ((50, 125), (125, 125), (50, 50)))
    assert (arm, crossing, gap) == (pytest.approx(127, abs=8), pytest.approx(127, abs=8), 255)


def test_a_sprite_cut_down_to_its_ink_looks_as_its_whole_frame_does(stage):
    cut = stage.context.sprites["ui/star"]
    index = read_document(data_path("assets/sprites/ui.json")).data["sprites"]["star"]
    pictures = []
    for sprite in (cut, Sprite(cut.texture, *map(tuple, index))):
        stage.screen.root.clear()
        stage.screen.root.sprite(sprite, 200, 200, angle=0.4)
        pictures.append(stage.screenshot())
    assert Rect(*cut.box).width < cut.area.width
    assert max(high for _, high in ImageChops.difference(*pictures).getextrema()) <= 8


def test_many_models_at_once_look_as_they_do_one_by_one(stage):
    root, poses = stage.screen.root, [(100.0, 120.0, 0.3), (220.0, 90.0, -1.1)]
    root.fill(Rect(0, 0, 400, 300).corners, "#ffffff")
    root.shadows("doomberg/box", np.array(poses))
    root.models("doomberg/box", np.array(poses))
    together = stage.screenshot()
    root.clear()
    root.fill(Rect(0, 0, 400, 300).corners, "#ffffff")
    for draw in (root.shadow, root.model):
        for x, y, angle in poses:
            draw("doomberg/box", x, y, angle=angle)
    assert together.getpixel((100, 120)) != (255, 255, 255)
    assert stage.screenshot() == together


def test_a_layer_that_another_adds_or_hides_as_it_is_animated_is_animated_once_or_not_at_all(stage):
    animated = []

    class Named(Layer):
        def __init__(self, name, then=lambda: None, order=0):
            super().__init__(stage.screen.root, order=order)
            self.name, self.then = name, then

        def animate(self, dt):
            animated.append(self.name)
            self.then()

    Named("adds", lambda: Named("added", order=-1))
    Named("hides", lambda: setattr(hidden, "visible", False))
    hidden = Named("hidden")
    stage.screen.root.animate_all(0)
    assert sorted(animated) == ["added", "adds", "hides"]
