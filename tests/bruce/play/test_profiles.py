from game.bruce.play.campaign import name_of
from game.bruce.play.profiles import Profiles
from game.bruce.play.records import Best
from game.bruce.play.rules import RULES, new_round
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Tally
from game.core.round import Round
from game.core.storage import Storage
from tests.bruce.drawn import graded, shut, wrench

DRY, SOGGY = graded(Tally()), graded(Tally(peak_flood=62, complaints=2))


def opened(folder):
    return Profiles(Storage(folder))


def test_stars_are_kept_and_a_worse_shift_takes_nothing_away(tmp_path):
    profiles = opened(tmp_path)
    assert profiles.current.next_shift == "granny-1"
    assert [profiles.record("granny-1", report) for report in (SOGGY, DRY, SOGGY)] == [True, True, False]
    assert opened(tmp_path).current.shifts == {"granny-1": Best(3, DRY.score, "A+", dry_boots=True, rules=2)}
    assert profiles.current.next_shift == "granny-2"


def test_each_profile_has_its_own_stars_lessons_and_little_plumber(tmp_path):
    profiles = opened(tmp_path)
    profiles.choose(2)
    profiles.set_mode(Mode.LITTLE)
    profiles.learn({"shut"})
    profiles.record("granny-1", DRY)
    again = opened(tmp_path)
    assert (again.chosen, again.current.little, again.current.lessons) == (2, True, ("shut",))
    assert again.all[0] == again.all[1] != again.current


def test_two_copies_of_the_game_both_keep_their_stars(tmp_path):
    one, other = opened(tmp_path), opened(tmp_path)
    one.record("granny-1", DRY)
    other.record("sewer-1", DRY)
    assert opened(tmp_path).current.shifts.keys() == {"granny-1", "sewer-1"}


def test_a_shift_left_midway_resumes_exactly_and_is_forgotten_once_finished(tmp_path):
    played = new_round("granny-1", seed=7, mode=Mode.LITTLE)
    played.send(shut((5, 4)))
    played.send(wrench((8, 4)))
    played.run(200)
    opened(tmp_path).keep_unfinished(played)
    profiles = opened(tmp_path)
    resumed = profiles.resume()
    assert name_of(resumed.current.board) == "granny-1" and resumed.current.little and not resumed.watching
    for either in (played, resumed):
        either.run()
    assert resumed.result() == played.result() and played.result()["leaks_fixed"] == 1
    profiles.record("granny-1", resumed.current.report)
    assert profiles.resume() is None


def test_an_unfinished_shift_that_cannot_be_played_is_a_notice(tmp_path):
    storage = Storage(tmp_path)
    Profiles(storage).keep_unfinished(new_round("granny-1", seed=1))
    saved = tmp_path / "bruce/unfinished-1.json"
    saved.write_text(saved.read_text(encoding="utf-8").replace("MV", "M?"), encoding="utf-8")
    assert Profiles(storage).resume() is None and "cannot be resumed" in storage.notices[0]


def test_a_bots_replay_reproduces_and_taking_snapshots_changes_nothing():
    replay = RULES.bot_replay("restaurant-1", "child", 3, little=True)
    unwatched, watched = Round.of(RULES, replay), Round.of(RULES, replay)
    unwatched.run()
    while not watched.over:
        watched.tick()
    assert watched.result() == unwatched.result() and "reproduced" not in watched.result()
