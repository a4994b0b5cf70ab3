import datetime
import shutil

from game.bruce.play.campaign import DAILY, campaign, daily_shift
from game.bruce.play.profiles import Profiles
from game.bruce.play.records import Best, Profile, Result, with_result
from game.bruce.play.rules import RULES, new_round
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Tally
from game.core.round import Round
from game.core.storage import Storage
from tests.bruce.drawn import graded
from tests.samples.first_release import HOME

DRY, SOGGY = graded(Tally()), graded(Tally(peak_flood=62, complaints=2))
DAY = datetime.date(2027, 1, 1)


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


def test_a_new_profile_starts_on_little_plumber_and_one_from_the_first_release_keeps_its_switch(tmp_path):
    assert (opened(tmp_path).current.mode, opened(tmp_path).current.mode_chosen) == (Mode.LITTLE, False)
    released = opened(shutil.copytree(HOME, tmp_path / "released")).all
    assert {profile.mode for profile in released} == {Mode.LITTLE, Mode.PLUMBER}
    assert all(profile.mode_chosen for profile in released)


def test_master_plumber_has_stars_of_its_own_and_all_stars_earn_hats(tmp_path):
    profiles = opened(tmp_path)
    profiles.record("granny-1", DRY, Mode.LITTLE)
    profiles.wear("party")
    profiles.set_mode(Mode.MASTER)
    assert (profiles.current.next_shift, profiles.current.hat) == ("granny-1", None)
    profiles.record("granny-1", SOGGY, Mode.MASTER)
    profiles.wear("party")
    again = opened(tmp_path).current
    assert (again.bests["granny-1"].stars, again.stars, again.hat) == (2, 5, "party")


def test_stars_carry_over_from_rules_1_but_scores_are_kept_apart():
    classic = graded(Tally(), rules=1)
    profile = with_result(with_result(Profile(), Result("granny-1", classic, rules=1)), Result("granny-1", SOGGY))
    assert profile.shifts["granny-1"].stars == 3
    assert [profile.best_score("granny-1", rules) for rules in (1, 2)] == [classic.score, SOGGY.score]


def test_each_endless_shift_keeps_its_ten_best_times_for_each_mode(tmp_path):
    def lasted(seconds, name="endless-sewer", mode=Mode.LITTLE):
        return profiles.record(name, graded(Tally(seconds=seconds, par_s=600, leaks_fixed=1)), mode)

    profiles = opened(tmp_path)
    assert lasted(50, "endless-granny") and lasted(60, mode=Mode.MASTER)
    assert [lasted(seconds) for seconds in (*range(100, 650, 50), 120, 90)] == [True] * 11 + [False] * 2
    again = opened(tmp_path).current
    assert again.best_times("endless-sewer") == list(range(600, 100, -50))
    assert again.best_times("endless-granny") == [50] and again.bests["endless-sewer"].stars == 3
    profiles.set_mode(Mode.MASTER)
    assert profiles.current.best_times("endless-sewer") == [60]


def test_the_date_alone_chooses_the_daily_shift_and_every_shift_past_the_third_has_its_day():
    days = [DAY + datetime.timedelta(later) for later in range(42)]
    names, seeds = zip(*map(daily_shift, days), strict=True)
    assert set(names) == set(campaign().shifts[3:]) and len(set(seeds)) == len(days)
    assert new_round(DAILY, 1, today=DAY).replay() == new_round(DAILY, 2, today=DAY).replay()


def test_a_daily_shift_is_kept_under_its_date_and_counts_for_its_level(tmp_path):
    played = new_round(DAILY, 1, Mode.LITTLE, today=DAY)
    played.run()
    assert opened(tmp_path).record_round(played)
    profile = opened(tmp_path).current
    assert profile.daily_best(DAY) == profile.bests[daily_shift(DAY)[0]]
    assert profile.daily_best(DAY + datetime.timedelta(1)) is None


def test_a_bots_replay_reproduces_and_taking_snapshots_changes_nothing():
    replay = RULES.bot_replay("restaurant-1", "child", 3, little=True)
    unwatched, watched = Round.of(RULES, replay), Round.of(RULES, replay)
    unwatched.run()
    while not watched.over:
        watched.tick()
    assert watched.result() == unwatched.result() and "reproduced" not in watched.result()
