from game.bruce.play.campaign import shipped_board
from game.bruce.sim import events
from game.bruce.sim.commands import APPRENTICE, BRUCE, Cancel, Join, Leave
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Activity
from tests.bruce.drawn import LINE, finish, only, reopen, shift_from, shut, until, wait, wrench

LEAK, OTHER_LEAK = (4, 1), (6, 1)


def with_two(marks):
    shift = shift_from(LINE, marks)
    shift.tick([Join()])
    return shift


def hers(job):
    return job.by(APPRENTICE)


def test_the_apprentice_joins_beside_bruce_once_and_has_no_say_before_that():
    shift = shift_from(LINE)
    shift.tick([hers(shut())])
    assert not only(events.ValveTurned, wait(shift, 5))
    assert len(only(events.PlumberJoined, shift.tick([Join(), Join()]))) == 1
    bruce, apprentice = shift.snapshot().plumbers
    assert (apprentice.who, apprentice.cell) == (APPRENTICE, bruce.cell)


def test_each_has_a_queue_and_they_work_at_once():
    shift = with_two({LEAK: "3", OTHER_LEAK: "3"})
    finish(shift, shut())
    shift.tick([wrench(LEAK), hers(wrench(OTHER_LEAK))])
    mended = only(events.LeakFixed, wait(shift, 10))
    assert {(event.at, event.who) for event in mended} == {(LEAK, BRUCE), (OTHER_LEAK, APPRENTICE)}
    assert shift.outcome()["mends_by"] == [1, 1]


def test_a_job_that_one_has_is_refused_to_the_other_who_cannot_cancel_it_either():
    shift = with_two({LEAK: "1"})
    happened = shift.tick([shut(), wrench(LEAK), hers(shut()), hers(wrench(LEAK)), hers(Cancel(LEAK))])
    assert [event.who for event in only(events.JobRefused, happened)] == [APPRENTICE] * 2
    assert [plumber.jobs for plumber in shift.snapshot().plumbers] == [(shut(), wrench(LEAK)), ()]


def test_opening_a_valve_on_a_partners_repair_soaks_the_partner_and_the_leak_stays():
    shift = with_two({LEAK: "3"})
    finish(shift, shut())
    shift.tick([wrench(LEAK), hers(reopen())])
    soaked = until(shift, events.PartnerSoaked, limit_s=6)
    now = shift.snapshot()
    assert (soaked.who, soaked.by, now.bruce.activity) == (BRUCE, APPRENTICE, Activity.SOAKED)
    assert [leak.at for leak in now.leaks] == [LEAK]


def test_leaving_in_mid_repair_frees_the_job_and_the_report_still_counts_her():
    shift = with_two({LEAK: "1", OTHER_LEAK: "3"})
    finish(shift, shut())
    shift.tick([hers(wrench(LEAK)), hers(wrench(OTHER_LEAK))])
    until(shift, events.LeakFixed)
    wait(shift, 3)
    shift.tick([Leave()])
    assert len(shift.snapshot().plumbers) == 1 and not only(events.LeakFixed, wait(shift, 10))
    finish(shift, wrench(OTHER_LEAK))
    assert shift.outcome()["mends_by"] == [1, 1]


def test_the_director_deals_more_only_while_there_are_two():
    def warnings(*commands):
        shift = Shift(shipped_board("heights-1"), seed=1)
        shift.tick(commands)
        return len(only(events.Warned, wait(shift, 110)))

    assert warnings(Join()) > warnings() == warnings(Join(), Leave())
