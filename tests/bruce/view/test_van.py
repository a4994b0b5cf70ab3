import random
from itertools import combinations

import pytest

from game import catalog
from game.bruce.play.keepsakes import FINDS, HATS
from game.bruce.play.profiles import Profiles
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building
from game.bruce.sim.scoring.grading import Tally
from game.bruce.view.looks.finds import FIND_LOOKS, VANS_OWN, find_sprite
from game.bruce.view.menus.van.body import SHELVES
from game.bruce.view.menus.van.play_mat import MAT_Y
from game.bruce.view.menus.van.shelves import cubbies
from game.core.paths import data_path
from game.shell.scenes import find_scene, reach
from game.stage.geometry import PAGE
from tests.bruce.drawn import graded

ALL_BUT_THE_HORSE = tuple(find for find in FINDS if find != "horse")


@pytest.fixture
def van(player):
    profiles = Profiles(player.app.storage)
    profiles.set_mode(Mode.PLUMBER)
    profiles.record("granny-1", graded(Tally(finds=ALL_BUT_THE_HORSE)))
    player.app.open_game(catalog.GAMES["bruce"])
    player.press("van")
    player.wait(0.6)
    return player.screen.view


def carry(player, start, end):
    player.drag([start, *[end] * 10])


def test_every_find_and_hat_has_its_art_its_sound_and_a_place_of_its_own(stage):
    assert set(FIND_LOOKS) == set(cubbies()) == set(FINDS)
    assert len(FINDS) == 30
    assert all(stage.context.sprites[name] for name in (*map(find_sprite, FINDS), *(f"bruce-hats/{h}" for h in HATS)))
    assert all(data_path(f"assets/sounds/pokes/{look.sound}.ogg").exists() for look in FIND_LOOKS.values())
    assert all(SHELVES.holds(*corner) for cubby in cubbies().values() for corner in cubby.corners)
    assert not any(first.holds(*second.centre) for first, second in combinations(cubbies().values(), 2))


def test_a_silhouette_shows_where_its_find_hides_and_leads_there(player, van):
    player.press("find-horse")
    player.wait(0.4)
    assert (van.clue.building, van.mat.finds_out) == (Building.DOLLHOUSE, [])
    assert van.soundtrack.spoken.name == "hiding-dollhouse"
    player.press("clue")
    assert player.screen.view.page.building is Building.DOLLHOUSE


def test_a_tapped_car_is_named_drives_along_the_mat_and_is_called_home_by_its_cubby(player, van):
    player.press("find-car")
    player.wait(1)
    car, was_x = van.mat.loose["car"], van.mat.loose["car"].x
    assert van.soundtrack.spoken.name == "find-car"
    player.wait(0.3)
    assert car.y + car.below_px == pytest.approx(MAT_Y, abs=20)
    assert abs(car.x - was_x) > 50
    player.press("find-car")
    player.wait(1)
    assert van.mat.finds_out == []


def test_a_find_can_be_stood_on_bruces_head_and_another_on_that(player, van):
    x, top = van.bruce.crown
    for find, height in (("duck", 70), ("crown", 140)):
        carry(player, cubbies()[find].centre, (x, top - height))
        player.wait(0.6)
    duck, crown = (van.mat.loose[name] for name in van.mat.finds_out)
    assert crown.y < duck.y < top
    assert (duck.x, crown.x) == pytest.approx((x, x), abs=12)


def test_a_first_visit_has_playthings_that_do_tricks_and_can_be_thrown_at_the_shelves(player):
    Profiles(player.app.storage).set_mode(Mode.PLUMBER)
    player.app.open_game(catalog.GAMES["bruce"])
    player.press("van")
    player.stage.skip(6, 0.1)
    van = player.screen.view
    assert set(van.mat.loose) == set(VANS_OWN)
    for toy in list(van.mat.loose.values()):
        player.tap(*toy.middle)
        assert toy.performing
        player.stage.skip(5, 0.1)
        carry(player, toy.middle, cubbies()["duck"].centre)
    assert set(van.mat.loose) == set(VANS_OWN)


def test_a_locked_hat_s_gauge_fills_with_every_star_and_needs_no_text(player, van):
    def tag(stars):
        button.show_stars(stars)
        player.wait(0.1)
        return player.picture().crop((button_x - 40, 130, button_x + 40, 160)).tobytes()

    button, button_x = van.hats[2], round(van.hats[2].peg_x)
    player.stage.context.show_text = False
    assert len({tag(stars) for stars in range(HATS[button.hat])}) == HATS[button.hat]


def test_no_find_is_lost_however_it_is_played_with(player, van):
    dice = random.Random(1)
    for find in ALL_BUT_THE_HORSE:
        fling = [(dice.uniform(-200, 1500), dice.uniform(-200, 900)) for _ in range(dice.randrange(3))]
        player.drag([cubbies()[find].centre, *fling])
    player.stage.skip(7, 0.1)
    assert len(van.mat.finds_out) > 15
    assert all(PAGE.holds(find.x, find.y) for find in van.mat.loose.values())


def test_an_earned_hat_is_worn_in_the_van_and_at_work_and_a_locked_one_is_refused(player, van):
    player.press("hat-shark")
    assert van.bruce.actor.hat is None
    bare = player.picture().getpixel((140, 395))
    player.press("hat-cork")
    player.wait(0.8)
    assert player.picture().getpixel((140, 395)) != bare
    assert Profiles(player.app.storage).current.hat == "cork"
    player.press("play")
    assert player.screen.shift.cutaway.crew.figures[0].actor.hat == "cork"


def test_the_vans_scene_has_a_duck_on_the_hat_a_car_on_the_mat_and_a_clue(player):
    reach(player.app, find_scene("bruce-van"))
    van = player.screen.view
    assert (van.bruce.actor.hat, van.mat.finds_out) == ("pirate", ["duck", "car"])
    assert van.mat.loose["duck"].y < van.bruce.crown[1]
    assert van.clue
