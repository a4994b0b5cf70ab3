"""What holds on every level, whatever one player or two do, in any mode."""

import random

import pytest

from game.bruce.play.aim import targets
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.queries import against_gas, against_steam, can_reach
from game.bruce.sim import events
from game.bruce.sim.commands import (
    APPRENTICE,
    BRUCE,
    Cancel,
    Join,
    Leave,
    RestartPump,
    SetBoiler,
    SetValve,
    Tool,
    UseTool,
)
from game.bruce.sim.modes import Mode
from game.bruce.sim.shift import Shift
from game.core.clock import ticks_in
from tests.sampling import count

CREWS = [(Mode.MASTER, 2), (Mode.PLUMBER, 2), (Mode.PLUMBER, 1), (Mode.MASTER, 2), (Mode.LITTLE, 2), (Mode.MASTER, 1)]
ROUNDS = [
    (name, seed, *CREWS[(place + seed) % len(CREWS)])
    for place, name in enumerate(campaign().names)
    for seed in range(1, count(1, 20) + 1)
]


def random_command(chance, now):
    """Mostly aimed at something real, so that repairs do happen; the rest anywhere, on the board or off it."""
    board = now.board
    anywhere = (chance.randint(-1, board.width), chance.randint(-1, board.height))
    tool = chance.choice(list(Tool))
    pending = [job.at for job in (now.running, now.waiting, *now.kept) if job]
    sensible = [UseTool(Tool.WRENCH, leak.at) for leak in now.leaks] + [SetValve(at, True) for at in sorted(now.shut)]
    sensible += [SetValve(at, False) for leak in now.leaks for at in leak.valves]
    sensible += [UseTool(chance.choice((Tool.PLUNGER, Tool.JETTER)), clog.at) for clog in now.clogs]
    sensible += filter(None, [against_gas(now), *(now.partner.jobs if now.partner else ())])
    wild = [
        UseTool(tool, chance.choice([anywhere, *targets(now, chance.choice(list(Tool)))])),
        UseTool(tool, chance.choice([anywhere, *targets(now, tool)])),
        SetValve(chance.choice([anywhere, *(valve.at for valve in now.all_valves)]), chance.random() < 0.5),
        SetBoiler(board.boiler or anywhere, chance.random() < 0.7),
        RestartPump(board.pump or anywhere),
        Cancel(chance.choice([anywhere, *pending])),
    ]
    return chance.choice(sensible if sensible and chance.random() < 0.6 else wild)


def random_commands(chance, now, players):
    """A second player drops in and out, and sends orders whether she is in or not."""
    for who in (BRUCE, APPRENTICE)[:players]:
        yield from (random_command(chance, now.seen_by(who)).by(who) for _ in range(chance.choice((0, 1, 1, 3))))
    if players == 2 and chance.random() < (0.04 if now.partner else 0.5):
        yield Leave() if now.partner else Join()


def mash(shift, seed, players):
    """Yields each tick on which something happened."""
    chance, next_tick = random.Random(seed), 0
    while not shift.finished:
        commands = []
        if shift.ticks >= next_tick:
            commands = list(random_commands(chance, shift.snapshot(), players))
            next_tick += chance.choice((1, 20, 200, 400))
        if happened := shift.tick(commands):
            yield happened


@pytest.mark.parametrize(("name", "seed", "mode", "players"), ROUNDS)
def test_fluid_is_conserved_no_live_pipe_is_mended_no_job_is_done_twice_and_there_is_a_report(
    name, seed, mode, players
):
    shift = Shift(shipped_board(name), seed, mode)
    warned, last, before = {}, None, shift.snapshot()
    problems, shut = {one.at for one in (*before.leaks, *before.clogs)}, set()
    for happened in mash(shift, seed, players):
        ledger, now = shift.basement.ledger, shift.snapshot()
        assert ledger.leaked == shift.basement.standing_ml + ledger.drained + ledger.mopped + ledger.overflowed
        assert all(pool.water_l >= 0 and pool.sewage_l >= 0 for pool in now.pools) and 0 <= now.flood <= 100
        assert all(plumber.cell in now.board.walkways.steps for plumber in now.plumbers)
        assert not now.partner or set(now.bruce.jobs).isdisjoint(now.partner.jobs)
        for last in happened:
            match last:
                case events.Warned(at):
                    warned[at] = now.tick
                case events.WarningPassed(at):
                    del warned[at]
                case events.LeakSprang(at) | events.Clogged(at):
                    assert now.tick - warned.pop(at) >= ticks_in(4)
                    assert now.length_ticks is None or now.tick <= now.length_ticks - ticks_in(20)
                    problems.add(at)
                case events.GasLeaked(at):
                    assert mode is Mode.MASTER
                    problems.add(at)
                case events.LeakFixed(at):
                    assert at not in now.board.network.supply(frozenset(shut)).live
                    problems.remove(at)
                case events.Renewed(at):
                    assert at not in now.board.network.supply(frozenset(shut)).live
                case events.GasFixed(at):
                    assert now.gas.cock.at in shut
                    problems.remove(at)
                case events.ClogCleared(at):
                    problems.remove(at)
                case events.ValveTurned(at, opened) | events.GasCockTurned(at, opened):
                    assert opened == (at in shut)
                    shut ^= {at}
    assert isinstance(last, events.ShiftEnded) and 1 <= last.report.stars <= 3
    tally = last.report.tally
    assert tally.mends == sum(tally.mends_by) == tally.problems - len(problems)


@pytest.mark.parametrize(("name", "seed", "mode", "players"), ROUNDS)
def test_nobody_is_ever_trapped(name, seed, mode, players):
    shift = Shift(shipped_board(name), seed, mode)
    board, stop_tick = shift.board, ticks_in(shift.board.level.seconds * (0.3 + seed % 5 / 10))
    for _ in mash(shift, seed, players):
        if shift.ticks > stop_tick:
            break
    # Wherever the mashing left them, each can take every step against the steam alone, until everything is in reach.
    for who in reversed(range(len(shift.snapshot().plumbers))):
        while not shift.finished:
            now = shift.snapshot().seen_by(who)
            if all(can_reach(now, at) for at in (*board.valves, *board.joints)):
                break
            job = against_steam(now)
            assert job and can_reach(now, job.at)
            shift.tick([job.by(who)] if now.running is None else [])
            for _ in range(30):
                shift.tick(())
