"""A layer that holds still is shown from a picture, and a player can never tell."""

import pytest

from game.stage.colours import BLUE, RED, WHITE
from game.stage.geometry import PAGE, Rect, arc
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect
from game.stage.software.layer_cache import SETTLING_FRAMES
from tests.stage.short_cuts import wrong_pixels

AROUND_THE_CARD = (200, 100, 400, 300)
STRAY_PIXELS = 2
"""A pixel that lies right on the edge of a triangle may fall to either side of it."""


def paint(canvas, colour=RED):
    canvas.clear()
    canvas.card(0, 0, 120, 90, colour)
    canvas.sprite("ui/star", -45, -40, angle=0.5, scale=0.5)
    canvas.text("Still", 0, 25)
    canvas.stroke([(-70, 50), (0, 58), (75, 44)], 9, BLUE, wobble=1.5, blur=3)
    canvas.model("doomberg/box", 50, -35, angle=0.7)


@pytest.fixture
def card(stage):
    stage.screen.root.fill(PAGE.grown(2).corners, WHITE)
    stage.screen.root.fill(arc(900, 500, 40), effect=Effect("shimmer"))  # or all of this would be part of the ground
    card = Canvas(Canvas(stage.screen.root))
    card.place(300.3, 200.6, 0.1, 1.2)
    paint(card)
    return card


def settle(stage):
    for _ in range(SETTLING_FRAMES + 3):
        stage.frame(1 / 60)


def test_a_settled_layer_looks_as_it_did(stage, card):
    settle(stage)
    assert len(stage.renderer.shortcuts.layers) == 1
    assert wrong_pixels(stage) <= STRAY_PIXELS


@pytest.mark.parametrize(
    "change",
    [
        lambda stage, card: paint(card, BLUE),
        lambda stage, card: card.clear(),
        lambda stage, card: card.text("More", 0, 0),
        lambda stage, card: card.parent.place(0.5, 40, 0.2),
        lambda stage, card: card.parent.fade(0.5),
        lambda stage, card: card.parent.clip(Rect(0, 0, 300, 200)),
        lambda stage, card: stage.set_margin(200, 0),
    ],
    ids=["repainted", "cleared", "added to", "moved", "faded", "clipped", "resized"],
)
@pytest.mark.parametrize("settles_again", [False, True])
def test_a_change_shows_in_the_very_next_frame_and_stays(stage, card, change, settles_again):
    settle(stage)
    change(stage, card)
    if settles_again:
        settle(stage)
    seen = wrong_pixels(stage)
    stage.set_margin(0, 0)
    assert seen <= STRAY_PIXELS


def test_drawing_the_same_again_keeps_the_picture(stage, card):
    settle(stage)
    paint(card)
    stage.frame(1 / 60)
    assert len(stage.renderer.shortcuts.layers) == 1


def test_pencil_goes_on_boiling_over_a_still_card(stage, card):
    card.stroke(arc(0, 0, 40), 2, boil=True)
    settle(stage)
    before = stage.screenshot().crop(AROUND_THE_CARD)
    stage.skip(0.2)
    assert len(stage.renderer.shortcuts.layers) == 1
    assert stage.screenshot().crop(AROUND_THE_CARD) != before


def test_an_edited_shader_reaches_a_settled_layer(stage, card, artist):
    artist.go_live()
    settle(stage)
    artist.edit("shaders/card.frag", "shaded(v_colour.rgb,", "shaded(vec3(0.0, 1.0, 0.0),")
    assert stage.screenshot().getpixel((280, 205)) == (0, 255, 0)
