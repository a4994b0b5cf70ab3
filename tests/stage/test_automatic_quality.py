"""Automatic quality sheds effects while frames run late, and takes them up again."""

from game.core.storage import Storage
from game.shell.settings import Settings
from game.stage.render.quality import QUALITIES, AutomaticQuality


def after(automatic, seconds, fps, wanted=60):
    for _ in range(round(seconds * fps)):
        automatic.note_frame(1 / fps, wanted)
    return automatic.quality


def test_particles_go_first_then_decorations_and_both_come_back():
    automatic = AutomaticQuality()
    assert after(automatic, 30, 60) == QUALITIES["normal"]
    slowed = after(automatic, 2.5, 30)
    assert (slowed.particle_share, slowed.decorations) == (0.4, True)
    assert not after(automatic, 2, 30).decorations
    assert after(automatic, 60, 60) == QUALITIES["normal"]


def test_a_stall_a_low_frame_cap_and_a_fast_display_shed_nothing():
    automatic = AutomaticQuality()
    automatic.note_frame(5, 60)
    assert after(automatic, 5, 60) == after(automatic, 9, 30, 30) == after(automatic, 9, 70, 144) == QUALITIES["normal"]


def test_a_new_player_has_it_and_the_stage_follows_it(player):
    assert Settings(Storage()).video.quality == "auto"
    for _ in range(100):
        player.stage.note_frame(0.05)
    assert not player.stage.context.decorations
    player.app.settings.set("quality", "normal")
    player.app.apply()
    for _ in range(100):
        player.stage.note_frame(0.05)
    assert player.stage.context.decorations
