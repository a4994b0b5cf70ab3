"""What rules 2 promise a small player."""

import random
from dataclasses import replace

import pytest

from game.bruce.play.bots.driver import bots_for, play
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.queries import star_floods, star_seconds
from game.bruce.sim import events
from game.bruce.sim.level.file import Cause
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Tally
from game.bruce.sim.shift import Shift
from tests.bruce.drawn import KITCHEN, LINE, finish, graded, loop, only, plunge, reopen, shift_from, shut, until, wait
from tests.sampling import count


@pytest.mark.parametrize(("rules", "leaks"), [(1, 1), (2, 0)])
def test_a_still_pipe_starts_no_failure(rules, leaks):
    shift = shift_from(LINE, {(4, 1): "R"}, cues=[(30, Cause.RUST)], rules=rules)
    finish(shift, shut())
    assert len(only(events.LeakSprang, wait(shift, 60))) == leaks


def test_shutting_the_main_only_puts_trouble_off():
    shift = shift_from(LINE, cues=[(30, Cause.RUST)])
    finish(shift, shut())
    wait(shift, 60)
    finish(shift, reopen())
    assert until(shift, events.LeakSprang, limit_s=10)


def test_a_warning_waits_while_its_pipe_is_still():
    shift = shift_from(LINE, cues=[(30, Cause.RUST)])
    warned = until(shift, events.Warned)
    finish(shift, shut())
    assert not only(events.LeakSprang, wait(shift, 30))
    finish(shift, reopen())
    assert until(shift, events.LeakSprang, limit_s=8).at == warned.at


@pytest.mark.parametrize("late_s", range(4, 24, 2))
def test_nothing_pops_once_its_clog_is_cleared(late_s):
    shift = shift_from(KITCHEN, {(11, 1): "C", (5, 1): "R"})
    wait(shift, late_s)
    shift.tick([plunge((11, 1))])
    until(shift, events.ClogCleared)
    assert not only(events.LeakSprang, wait(shift, 30))


def test_a_gentle_shift_waits_for_the_first_problem_of_each_kind_to_be_mended():
    shift = shift_from(KITCHEN, {(5, 1): "1"}, cues=[(30, Cause.CLOG), (35, Cause.RUST)], gentle=True)
    assert not only(events.Warned, wait(shift, 90))
    finish(shift, *loop((5, 1)))
    clog = until(shift, events.Clogged)
    assert not only(events.Warned, wait(shift, 90))
    finish(shift, plunge(clog.at))
    assert until(shift, events.Warned, limit_s=10).cause is Cause.RUST


@pytest.mark.parametrize("crew", [["child"], ["child", "child"]], ids="+".join)
@pytest.mark.parametrize("name", campaign().shifts[:3])
def test_in_the_first_three_shifts_each_new_kind_of_problem_comes_alone(name, crew):
    for seed in range(count(1, 20)):
        shift = Shift(shipped_board(name), seed, Mode.LITTLE if seed % 2 else Mode.PLUMBER)
        first = {}
        for _ in play(shift, bots_for(crew, seed)):
            now = shift.snapshot()
            problems = [(type(one), one.at, one.since_tick) for one in (*now.leaks, *now.clogs)]
            for problem in problems:
                if first.setdefault(problem[0], problem) == problem and problem[2]:
                    assert problems == [problem]


def random_tally(chance, par_s):
    problems = chance.randrange(1, 400 if par_s else 120)
    return Tally(
        peak_flood=chance.choice((0, 10, 30, 60, 100)),
        complaints=chance.randrange(5),
        valves_left_shut=chance.randrange(4),
        problems=problems,
        leaks_fixed=chance.randint(0, problems),
        streak_bonus=chance.randrange(1000),
        seconds=chance.uniform(10, 1200),
        mopped_l=chance.uniform(0, 3000),
        par_s=par_s,
    )


@pytest.mark.parametrize("par_s", [None, 600])
def test_more_stars_always_means_more_points(par_s):
    chance = random.Random(1)
    reports = sorted((graded(random_tally(chance, par_s)) for _ in range(2000)), key=lambda report: report.score)
    stars = [report.stars for report in reports]
    assert stars == sorted(stars) and set(stars) == {1, 2, 3}


def test_one_mend_in_a_flooded_room_outscores_doing_nothing_in_a_dry_one():
    tried = Tally(problems=20, leaks_fixed=1, peak_flood=100, mean_flood=90, complaints=4, valves_left_shut=5)
    assert graded(replace(tried, sent_home=True)).score > graded(Tally(problems=1, valves_open=5)).score


def test_a_shut_valve_is_a_loss_on_the_card():
    mended = Tally(problems=5, leaks_fixed=5)
    forgetful = graded(replace(mended, valves_left_shut=1))
    assert forgetful.valve_bonus < 0 == graded(mended).valve_bonus and forgetful.score < graded(mended).score


def test_three_stars_need_half_of_the_problems_mended():
    stilled = Tally(problems=5, leaks_fixed=2, peak_flood=10, valves_left_shut=1)
    assert (graded(stilled).stars, graded(stilled).too_few_mends) == (2, True)
    for tally, stars in ((replace(stilled, problems=4), 3), (replace(stilled, peak_flood=50), 2)):
        assert (graded(tally).stars, graded(tally).too_few_mends) == (stars, False)


@pytest.mark.parametrize("par_s", [None, 600])
def test_the_points_on_the_card_add_up_to_the_score(par_s):
    tally = Tally(20, 7.3, 1, valves_left_shut=1, problems=9, leaks_fixed=7, streak_bonus=9, seconds=431, mopped_l=85)
    card = graded(replace(tally, par_s=par_s))
    parts = card.star_points, card.mend_points, card.flood_points, card.tenant_points, card.time_points
    assert sum(parts) + card.valve_bonus + tally.streak_bonus == card.score


def test_the_meter_marks_the_flood_at_which_each_star_is_lost():
    for stars, flood in zip((3, 2), star_floods(shift_from(LINE).snapshot()), strict=True):
        assert [graded(Tally(peak_flood=int(flood) + more)).stars for more in (0, 1)] == [stars, stars - 1]


def test_an_endless_shift_is_graded_by_the_time_survived():
    swamped = Tally(peak_flood=100, complaints=4, sent_home=True, problems=90, leaks_fixed=20, par_s=600)
    for stars, seconds in zip((2, 3), star_seconds(shift_from(LINE, endless=True).snapshot()), strict=True):
        assert [graded(replace(swamped, seconds=seconds + more)).stars for more in (-1, 0.1)] == [stars - 1, stars]
    assert graded(replace(swamped, seconds=900, leaks_fixed=0)).stars == 1
