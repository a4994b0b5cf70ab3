from dataclasses import replace

import pytest

from game.core.round import Round
from game.doomberg.play.rules import RULES, setup_of
from game.doomberg.view.dialogs.story_strip import StoryStrip
from game.doomberg.view.room import overlap
from game.doomberg.view.scene.theatre import on_page
from game.shell.scenes import find_scene, reach
from tests.doomberg.machines import machine


def watch(player, parts, set_name="garden", npc_x=800):
    player.app.watch(Round(RULES, setup_of(machine(parts, set=set_name, npc={"x": npc_x, "y": 580}))))
    return player.screen


@pytest.mark.parametrize(
    ("set_name", "parts", "story", "sound"),
    [
        ("garden", "ball 800 200", "Ball [A] brings out the stars.", "doom"),
        ("kitchen", "explosive 740 300", "Explosive [A] ends it with a bang.", "sooty"),
        (
            "castle",
            "glove 700 520; ball 680 300",
            "Ball [A] hits boxing glove [B], which delivers the punchline.",
            "punched",
        ),
        (
            "factory",
            "rocket 500 520 0; candle 458 566",
            "Candle [A] lights rocket [B], which offers a one-way trip.",
            "carried-off",
        ),
        ("moon", "anvil 800 300", "Anvil [A] brings things to a flat end.", "flattened"),
    ],
)
def test_each_doom_is_heard_and_told_and_its_breakdown_leaves_the_victim_in_view(player, set_name, parts, story, sound):
    screen = watch(player, parts, set_name)
    player.stage.skip(4.5, frame_s=0.15)
    assert screen.strip.result.story == (story,)
    assert f"doomberg/{sound}" in player.stage.mixer.heard
    field, card = screen.field, screen.card
    assert card.is_open and not overlap(card.area, on_page(field.story.letters[-1]))
    assert not (card.visible and card.area.holds(*field.viewpoint.to_page(*field.victims.npc.head)))


def test_a_breakdown_with_no_room_waits_for_the_letters_and_then_folds_away(player):
    reach(player.app, find_scene("doomberg-story"))
    screen = player.screen
    assert len(screen.field.story.letters) == screen.strip.result.links == 11
    assert screen.strip.result.story[:2] == (
        "Ball [A] lands in bucket [B], which tugs rope [C], and with it scissors [D].",
        "That snips rope [E], freeing mallet [F], which hits domino [G].",
    )
    seen = [screen.card.visible]
    for seconds in (1.5, 6):
        player.stage.skip(seconds, frame_s=0.25)
        seen.append(screen.card.visible)
    player.press("breakdown")
    assert [*seen, screen.card.visible] == [False, True, False, True]


def test_with_twins_the_story_tells_both_chains_and_letters_their_common_start_once(player):
    rig = "ball 300 480; switch 300 568 id=s; twin 550 530; trapdoor 550 380 id=a; anvil 550 350; wire ends=s,a"
    screen = watch(player, f"{rig}; trapdoor 800 130 id=b; box 800 105; wire ends=s,b")
    player.stage.skip(5, frame_s=0.25)
    first, second = " ".join(screen.strip.result.story).split(" Switch [B] ")
    assert first.startswith("Ball [A] presses switch [B]") and "anvil [D]" in first
    assert second.startswith("sets off trapdoor [E], freeing box [F]")
    assert (len(screen.field.story.letters), screen.strip.result.links) == (6, 4)


def test_a_filmed_run_has_no_buttons_and_ends_on_its_story(player):
    screen = watch(player, "ball 800 200")
    screen.film()
    player.stage.skip(0.5, frame_s=0.25)
    assert not player.buttons
    player.stage.skip(4, frame_s=0.25)
    assert screen.strip.result.story and screen.field.story.letters and not (screen.card or player.buttons)


def test_a_story_of_two_pages_shows_which_one_is_open(player):
    def red_dots():
        picture = player.picture()
        return [red > 200 and green < 110 for red, green, _ in (picture.getpixel((1128, y)) for y in (655, 669))]

    screen = watch(player, "ball 800 200")
    player.stage.skip(4.5, frame_s=0.15)
    StoryStrip(player.stage.overlay, replace(screen.strip.result, story=screen.strip.result.story * 30), None)
    player.wait(2)
    assert red_dots() == [True, False]
    player.stage.skip(7, frame_s=0.5)
    assert red_dots() == [False, True]
