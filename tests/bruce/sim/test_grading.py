"""Complaints, the whistle and the report card."""

import itertools
from dataclasses import replace
from functools import partial

from pytest import approx

from game.bruce.play.campaign import shipped_board
from game.bruce.sim import events
from game.bruce.sim.modes import Mode
from game.bruce.sim.plumbing.schedule import schedule
from game.bruce.sim.scoring.grading import Tally
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Activity, Grievance
from game.core.clock import ticks_in
from tests.bruce.drawn import LINE, TOILET, finish, graded, loop, now_s, only, reopen, shift_from, shut, until, wait

FORK = "...1.2\nMV─┴─┘\n......"


def test_a_flood_of_62_two_complaints_and_a_shut_valve_is_soggy_but_standing():
    report = graded(Tally(peak_flood=62, complaints=2, valves_left_shut=1, leaks_fixed=7, clogs_cleared=2, problems=12))
    assert (report.stars, report.grade, report.verdict) == (2, "B-", "SOGGY BUT STANDING")


def test_mending_under_a_third_of_the_problems_is_one_star_however_dry():
    assert [graded(Tally(problems=6, leaks_fixed=mended)).stars for mended in (1, 2, 3)] == [1, 2, 3]


def test_dry_boots_needs_a_peak_under_ten_no_faces_and_every_valve_back():
    dry = Tally(peak_flood=9)
    spoilt = replace(dry, peak_flood=10), replace(dry, complaints=1), replace(dry, valves_left_shut=1)
    assert graded(dry).dry_boots and not any(graded(tally).dry_boots for tally in spoilt)


def test_under_rules_1_the_score_counts_outcomes_and_bonuses_and_not_repairs():
    classic = partial(graded, rules=1)
    plain = classic(Tally()).score
    assert classic(Tally(leaks_fixed=9, clogs_cleared=9)).score == plain
    assert all(classic(tally).score > plain for tally in (Tally(valves_open=1), Tally(streak_bonus=5)))
    assert all(classic(tally).score < plain for tally in (Tally(peak_flood=1), Tally(complaints=1)))


def test_a_prompt_golden_loop_shows_a_bubble_and_costs_no_face():
    shift = shift_from(LINE, {(4, 1): "2"}, patience_s=60, seconds=120)
    happened = finish(shift, *loop((4, 1))) + wait(shift, 15)
    assert events.TenantUpset(0, Grievance.NO_WATER) in happened and events.TenantRelieved(0) in happened
    assert shift.snapshot().moods[0].patience == 1
    assert until(shift, events.ShiftEnded).report.dry_boots


def test_a_shut_waste_valve_blocks_its_tenants_drain():
    shift = shift_from(TOILET)
    assert events.TenantUpset(3, Grievance.BLOCKED_DRAIN) in finish(shift, shut((6, 1))) + wait(shift, 1)


def test_faces_come_twenty_seconds_apart_pass_to_the_next_calm_tenant_and_four_send_bruce_home():
    shift = shift_from(FORK, patience_s=30)
    finish(shift, shut())
    faces = [(until(shift, events.Complained).tenant, now_s(shift)) for _ in range(4)]
    assert [tenant for tenant, _ in faces] == [0, 1, 2, 3]
    assert [later[1] - earlier[1] for earlier, later in itertools.pairwise(faces)] == approx([20] * 3, abs=0.3)
    report = shift.snapshot().report
    assert (report.stars, report.verdict, report.tally.valves_left_shut) == (1, "GRANNY RANG ANOTHER PLUMBER", 1)


def test_patience_refills_with_supply():
    shift = shift_from(LINE, patience_s=30)
    for _ in range(3):
        finish(shift, shut())
        wait(shift, 20)
        finish(shift, reopen())
        wait(shift, 15)
    assert shift.snapshot().faces == 0


def test_the_whistle_blows_on_time_and_then_only_bruce_moves():
    shift = shift_from(LINE, {(4, 1): "2"}, seconds=60)
    until(shift, events.ShiftEnded)
    flood = shift.snapshot().flood
    assert now_s(shift) == 60 and wait(shift, 5) == []
    assert (shift.snapshot().flood, shift.snapshot().bruce.activity) == (flood, Activity.CELEBRATE)


def test_only_the_endless_shift_ends_after_twenty_seconds_at_full_flood():
    shift = shift_from(LINE, {(4, 1): "3"}, seconds=10, endless=True)
    while shift.snapshot().flood < 100:
        wait(shift, 0.2)
    full_s = now_s(shift)
    until(shift, events.ShiftEnded)
    assert now_s(shift) - full_s == approx(20, abs=0.3)


def deals(seed, little=False, seconds=480):
    dealt = schedule(shipped_board("heights-3"), seed, little)
    return list(itertools.takewhile(lambda deal: deal.tick < ticks_in(seconds), dealt))


def test_the_directors_schedule_depends_on_the_seed_and_its_budget_rises():
    assert deals(1) == deals(1) != deals(2)
    assert len(deals(1)) - len(deals(1, seconds=360)) > 2 * len(deals(1, seconds=120))


def test_little_plumber_is_three_minutes_at_most_with_a_slower_director_and_longer_patience():
    little, grown = (
        Shift(shipped_board("heights-3"), 1, Mode.LITTLE if flag else Mode.PLUMBER) for flag in (True, False)
    )
    assert little.snapshot().length_ticks == ticks_in(180)
    assert len(deals(1, little=True, seconds=180)) / 180 < len(deals(1)) / 480
    for shift in (little, grown):
        finish(shift, shut((1, 7)))
        assert not only(events.Complained, wait(shift, 20))
    assert little.snapshot().moods[0].patience > grown.snapshot().moods[0].patience
