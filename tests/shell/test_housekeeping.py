"""Leaving a screen frees it, and what stays in view is unharmed."""

import weakref

from PIL import ImageChops

from game import catalog
from game.core.clock import TICK_S
from game.stage.base_screen import BaseScreen
from game.stage.render.canvas import Canvas


def settle(stage):
    for _ in range(3):
        stage.frame(TICK_S)


def test_a_game_that_was_left_is_freed_and_looks_the_same_on_return(player):
    app, stage, pictures = player.app, player.stage, []
    for _ in range(2):
        app.open_game(catalog.GAMES["doomberg"])
        settle(stage)
        pictures.append(stage.screenshot())
        left = weakref.ref(stage.screen)
        app.to_hub()
        settle(stage)
        assert left() is None
    changed = ImageChops.difference(*pictures).convert("L").point(lambda shade: shade > 40)
    assert changed.histogram()[1] < 0.01 * changed.width * changed.height


def test_each_screen_keeps_only_its_own_art(player):
    context = player.stage.context
    player.app.open_game(catalog.GAMES["bruce"], "sewer-1")
    settle(player.stage)
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    settle(player.stage)
    assert "bruce-granny" in context.sprites.sheets
    assert not {"hub", "doomberg", "bruce-map", "bruce-sewer", "bruce-sewer-wall"} & set(context.sprites.sheets)
    assert all(model.startswith("bruce/") for model in context.models)
    player.app.to_hub()
    assert "bruce-granny" not in context.sprites.sheets
    assert "bruce/plumber" not in context.models


def test_dropped_art_stays_on_a_layer_that_still_shows_it(player):
    stage = player.stage
    stage.screens.show_blank()
    Canvas(stage.overlay).sprite("bruce-kit/duck", 640, 360, scale=4)
    before = stage.screenshot()
    stage.context.sprites.keep_only(lambda sheet: False)
    stage.renderer.allow_shortcuts(False)
    assert ImageChops.difference(before, stage.screenshot()).getbbox() is None


def test_dropped_art_stays_on_a_covered_screen(player):
    stage = player.stage
    stage.renderer.allow_shortcuts(False)
    settle(stage)
    before = stage.screenshot()
    stage.screens.cover(lambda: BaseScreen(stage.scene))
    stage.context.sprites.keep_only(lambda sheet: False)
    stage.context.models.keep_only(lambda model: False)
    stage.frame(0)
    stage.screens.uncover()
    assert ImageChops.difference(before, stage.screenshot()).getbbox() is None
