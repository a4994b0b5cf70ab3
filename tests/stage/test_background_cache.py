"""What holds still at the back is copied into each frame, and a player can never tell."""

from pathlib import Path

import numpy as np
import pytest

from game.shell.scenes import find_scene
from game.stage.colours import BLUE, CREAM, RED
from game.stage.geometry import Rect, arc
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect
from game.stage.software.background_cache import JOINING_FRAMES
from tests.sampling import count
from tests.stage.short_cuts import ROUNDING, wrong_pixels

SAMPLED_FRAMES = count(20, 100)


@pytest.fixture(autouse=True)
def only_on_llvmpipe(stage):
    if stage.renderer.shortcuts.background is None:
        pytest.skip("only llvmpipe has a ground")


@pytest.fixture
def scene(stage):
    """A backdrop and a card that hold still, under a boiling line with a sprite, under water that never rests."""
    root = stage.screen.root
    Baked(root, lambda canvas, area: canvas.fill(area.corners, CREAM, to=BLUE))
    card = Canvas(Canvas(root))
    card.card(300, 200, 120, 90, RED)
    front = Canvas(root)
    front.stroke(arc(300, 200, 60), 3, boil=True)
    front.sprite("ui/star", 360, 160)
    Canvas(root).ribbon([(200, 200), (400, 200)], 14, BLUE, effect=Effect("shimmer"))
    return card


def settle(stage):
    for _ in range(JOINING_FRAMES + 6):
        stage.frame(1 / 60)


def test_the_still_layers_at_the_back_are_held_and_look_as_they_did(stage, scene):
    settle(stage)
    for _ in range(60):  # a round of the boil: each drawing is drawn once, to be copied
        stage.frame(1 / 60)
    assert len(stage.renderer.shortcuts.background) == 3
    assert wrong_pixels(stage) == 0


@pytest.mark.parametrize(
    "change",
    [
        lambda stage, card: card.clear(),
        lambda stage, card: card.disc(250, 180, 30, BLUE),
        lambda stage, card: card.parent.place(0.5, 40, 0.2),
        lambda stage, card: card.parent.fade(0.5),
        lambda stage, card: card.parent.clip(Rect(0, 0, 300, 200)),
        lambda stage, card: setattr(card.parent, "visible", False),
        lambda stage, card: card.remove(),
        lambda stage, card: Canvas(card.parent, order=-1).disc(300, 200, 90, BLUE),
        lambda stage, card: stage.set_margin(200, 0),
    ],
    ids=["cleared", "added to", "moved", "faded", "clipped", "hidden", "removed", "underlaid", "resized"],
)
@pytest.mark.parametrize("settles_again", [False, True])
def test_a_change_shows_in_the_very_next_frame_and_stays(stage, scene, change, settles_again):
    settle(stage)
    change(stage, scene)
    if settles_again:
        settle(stage)
    seen = wrong_pixels(stage)
    stage.set_margin(0, 0)
    assert seen <= 2


def boil(stage, frames=SAMPLED_FRAMES):
    """Two rounds of the boil, frame by frame. A hundred frames are 60 a second."""
    stage.set_time(0.0)
    settle(stage)
    pictures = []
    for _ in range(frames):
        stage.frame(100 / frames / 60)
        pictures.append(stage.screenshot().crop((230, 130, 370, 190)))
    return np.array(pictures).astype(int)


def boils_as_if_drawn_afresh(stage, shown):
    stage.renderer.allow_shortcuts(False)
    return np.abs(shown - boil(stage, len(shown))).max() <= ROUNDING


def test_a_boiling_line_that_is_held_changes_on_the_same_frames_as_one_that_is_drawn(stage, scene):
    held = boil(stage, 100)
    assert len(stage.renderer.shortcuts.background) == 3
    assert len(np.unique(held, axis=0)) == 5
    assert boils_as_if_drawn_afresh(stage, held)


def test_every_drawing_of_the_boil_forgets_a_line_that_was_rubbed_out(stage, scene):
    pencil = stage.screen.root.children[-2]
    boil(stage)
    pencil.clear()
    pencil.stroke(arc(300, 200, 40), 3, boil=True)
    assert boils_as_if_drawn_afresh(stage, boil(stage))


@pytest.mark.parametrize(
    "edits",
    [
        {"// boils": "//"},
        {"// boils": "//", "floor(u_time * u_boil_rate)": "u_time"},
        {"vec2 p = v_page +": "vec2 p = v_page + sin(9.0 * u_time) +"},
    ],
    ids=["as released", "unmarked", "a second reading"],
)
def test_lines_that_an_artist_has_set_moving_are_drawn_afresh(stage, scene, artist, edits):
    scene.stroke(arc(300, 200, 50), 3)
    artist.go_live()
    for old, new in edits.items():
        artist.edit("shaders/pencil.frag", old, new)
    assert boils_as_if_drawn_afresh(stage, boil(stage))


def test_scenery_that_is_painted_again_shows(stage):
    colours = [RED]
    backdrop = Baked(stage.screen.root, lambda canvas, area: canvas.fill(area.corners, colours[-1]))
    settle(stage)
    colours.append(BLUE)
    backdrop.rebake()
    red, _, blue = stage.screenshot().getpixel((640, 360))
    assert blue > 2 * red


def test_a_backdrop_whose_shader_an_artist_has_animated_goes_on_moving(stage, scene, artist):
    artist.go_live()
    artist.edit("shaders/baked.frag", "void main() {", "uniform float u_time;\nvoid main() {")
    artist.edit("shaders/baked.frag", "v_uv) *", "v_uv + vec2(0.0, sin(u_time))) *")
    settle(stage)
    before = stage.screenshot().crop((900, 0, 1280, 720))
    stage.skip(0.3)
    assert stage.screenshot().crop((900, 0, 1280, 720)) != before


@pytest.mark.parametrize("name", ["bridge-crash", "doomberg", "bruce-calm"])
def test_a_game_looks_the_same_with_every_short_cut_as_with_none(player, stage, name):
    player.app.open_file(Path(find_scene(name).file))
    for _ in range(3):
        settle(stage)
    assert len(stage.renderer.shortcuts.background) > 0
    assert wrong_pixels(stage) < 100
