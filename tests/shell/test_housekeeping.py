"""Leaving a screen frees it, and what stays in view is unharmed."""

import weakref

from PIL import ImageChops

from game import catalog
from game.core.clock import TICK_S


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
