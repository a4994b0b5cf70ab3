import numpy as np
import pytest
from PIL import ImageChops, ImageFilter

from game.bench.piles import WITH_BLASTS, pile
from game.core.replay import Replay
from game.core.round import Round
from game.doomberg.play.rules import RULES, setup_of
from game.doomberg.view.scene.parts import CROWD


@pytest.mark.parametrize("seconds", [0.1, 0.55, 0.9])
def test_a_crowd_loses_no_part_to_its_photographs(player, seconds):
    stage = player.stage
    if not stage.stills.saving_pixels:
        pytest.skip("only llvmpipe photographs a crowd")
    player.app.watch(Round.of(RULES, Replay("doomberg", setup_of(pile(2 * CROWD, WITH_BLASTS)))))
    for _ in range(3):
        stage.frame(0)
    player.wait(seconds)
    photographed = player.picture()
    stage.stills.allow(False)
    apart = ImageChops.difference(photographed, player.picture()).convert("L")
    assert (np.asarray(apart) > 24).sum() > 1000, "the photographs were not used"
    assert (np.asarray(apart.filter(ImageFilter.MinFilter(7))) > 24).sum() == 0
