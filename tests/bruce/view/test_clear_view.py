"""Badges, crosses, bubbles and Bruce keep out of each other's way."""

import math
from itertools import combinations

import pytest

from game import catalog
from game.bruce.play.campaign import campaign, replay_path
from game.bruce.play.rules import RULES, new_round
from game.bruce.sim.commands import SetValve
from game.bruce.sim.snapshot import Activity
from game.bruce.view.plan import TILE, centre
from game.bruce.view.stance import next_stance
from game.core.clock import ticks_in
from game.core.files import read_document
from game.core.replay import decode_replay
from game.core.round import Round
from tests.sampling import count

AT_WORK = (Activity.REPAIR, Activity.PLUNGE, Activity.TURN_VALVE)


@pytest.mark.parametrize("name", campaign().shifts[:: count(5, 1)])
def test_no_mark_covers_his_face_while_he_works(player, name):
    played = Round.of(RULES, decode_replay(read_document(replay_path(name))))
    player.app.watch(played)
    view = player.screen.shift
    for _ in range(count(5, 20)):
        while not played.over and not (
            played.current.bruce.activity in AT_WORK and played.current.bruce.progress < 0.1
        ):
            played.tick()
        player.wait(0.4)
        x, y, _ = next_stance(played.current)
        face = view.plan.to_page(x, y - 0.9 * TILE)
        assert all(math.dist(face, at) > 0.7 * view.plan.tile_px for at in view.badges.taken())


@pytest.mark.parametrize("name", campaign().names[:: -count(4, 1)])
def test_the_badges_of_a_neglected_shift_do_not_touch(player, name):
    played = new_round(name, 1)
    played.run(ticks_in(110))
    player.app.watch(played)
    player.wait(0.5)
    view = player.screen.shift
    assert all(math.dist(*pair) > 48 for pair in combinations(view.badges.places().values(), 2))


@pytest.mark.parametrize("name", campaign().names[2 :: count(6, 1)])
def test_his_first_bubble_hides_no_valve(player, name):
    player.app.open_game(catalog.GAMES["bruce"], name)
    player.wait(0.6)
    view = player.screen.shift
    assert all(math.dist(view.speech.bubble_at, view.plan.page_of(at)) > 55 for at in view.plan.board.valves)


def test_he_waits_beside_a_valve_and_never_in_front_of_it():
    played = new_round("granny-1", 1)
    for valve in played.current.board.valves:
        played.send(SetValve(valve, open=False))
        played.run(played.ticks + ticks_in(6))
        assert abs(next_stance(played.current).x - centre(valve)[0]) > 0.8 * TILE
