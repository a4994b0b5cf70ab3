import pytest

from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.hint_hand import GhostHand, Lesson
from game.bruce.sim import events
from game.bruce.sim.modes import Mode
from game.bruce.sim.shift import Shift
from tests.bruce.drawn import KITCHEN, LINE, finish, only, plunge, shift_from, shut, wait


def follow(shift, hand, gestures):
    """Does what the hand shows, as soon as it shows it."""
    lessons, happened = [], []
    while len(lessons) < gestures and not shift.finished:
        now = shift.snapshot()
        if gesture := hand.showing(now):
            hand.heard(gesture.job, now)
            lessons.append(gesture.lesson)
            happened += shift.tick([gesture.job])
        happened += wait(shift, 0.5)
    return lessons, happened


def test_the_first_shift_is_taught_as_wrench_soaking_valve_wrench_reopen_mop():
    lessons, happened = follow(Shift(shipped_board("granny-1"), 1), GhostHand(), 5)
    assert lessons == [Lesson.LEAK, Lesson.SHUT, Lesson.REPAIR, Lesson.REOPEN, Lesson.PUDDLE]
    assert len(only(events.Soaked, happened)) == len(only(events.LeakFixed, happened)) == 1


def test_a_lesson_already_learnt_is_shown_only_after_ten_seconds_without_a_command():
    shift, hand = shift_from(LINE, {(4, 1): "1"}), GhostHand(Lesson)
    wait(shift, 9.9)
    assert hand.showing(shift.snapshot()) is None
    wait(shift, 0.2)
    assert hand.showing(shift.snapshot()).job == shut()
    hand.heard(shut(), shift.snapshot())
    finish(shift, shut())
    assert hand.showing(shift.snapshot()) is None


def test_a_new_kind_of_problem_is_shown_at_once_in_any_shift():
    hand = GhostHand(lesson for lesson in Lesson if lesson is not Lesson.CLOG)
    assert hand.showing(shift_from(KITCHEN, {(4, 1): "1", (11, 1): "C"}).snapshot()).job == plunge((11, 1))


@pytest.mark.parametrize("name", campaign().shifts)
def test_a_little_plumber_who_only_copies_the_hand_mends_things_and_is_never_misled(name):
    shift = Shift(shipped_board(name), 1, mode=Mode.LITTLE)
    _, happened = follow(shift, GhostHand(), 1000)
    assert not only(events.WrongTool, happened) and len(only(events.Soaked, happened)) <= 1
    assert shift.snapshot().report.stars >= 2
