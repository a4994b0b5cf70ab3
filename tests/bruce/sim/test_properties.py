"""What holds on every level, whatever a player does."""

import random

import pytest

from game.bruce.play.aim import targets
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.play.queries import against_steam, can_reach
from game.bruce.sim import events
from game.bruce.sim.commands import Cancel, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.modes import Mode
from game.bruce.sim.shift import Shift
from game.core.clock import ticks_in
from tests.sampling import count

ROUNDS = [(name, seed) for name in campaign().names for seed in range(count(2, 20))]


def random_command(chance, now):
    """Mostly aimed at something real, so that repairs do happen; the rest anywhere, on the board or off it."""
    board = now.board
    anywhere = (chance.randint(-1, board.width), chance.randint(-1, board.height))
    tool = chance.choice(list(Tool))
    pending = [job.at for job in (now.running, now.waiting, *now.kept) if job]
    sensible = [UseTool(Tool.WRENCH, leak.at) for leak in now.leaks] + [SetValve(at, True) for at in sorted(now.shut)]
    sensible += [SetValve(at, False) for leak in now.leaks for at in leak.valves]
    wild = [
        UseTool(tool, chance.choice([anywhere, *targets(now, chance.choice(list(Tool)))])),
        UseTool(tool, chance.choice([anywhere, *targets(now, tool)])),
        SetValve(chance.choice([anywhere, *board.valves]), chance.random() < 0.5),
        SetBoiler(board.boiler or anywhere, chance.random() < 0.7),
        RestartPump(board.pump or anywhere),
        Cancel(chance.choice([anywhere, *pending])),
    ]
    return chance.choice(sensible if sensible and chance.random() < 0.6 else wild)


def mash(shift, seed):
    """Yields each tick on which something happened."""
    chance, next_tick = random.Random(seed), 0
    while not shift.finished:
        commands = []
        if shift.ticks >= next_tick:
            commands = [random_command(chance, shift.snapshot()) for _ in range(chance.choice((1, 1, 3)))]
            next_tick += chance.choice((1, 20, 200, 400))
        if happened := shift.tick(commands):
            yield happened


@pytest.mark.parametrize(("name", "seed"), ROUNDS)
def test_fluid_is_conserved_no_live_pipe_is_mended_every_failure_is_warned_of_and_there_is_a_report(name, seed):
    shift = Shift(shipped_board(name), seed, Mode.LITTLE if seed % 4 == 3 else Mode.PLUMBER)
    warned, last = {}, None
    for happened in mash(shift, seed):
        ledger, now = shift.basement.ledger, shift.snapshot()
        assert ledger.leaked == shift.basement.standing_ml + ledger.drained + ledger.mopped + ledger.overflowed
        assert all(pool.water_l >= 0 and pool.sewage_l >= 0 for pool in now.pools) and 0 <= now.flood <= 100
        assert now.bruce.cell in now.board.walkways.steps
        for last in happened:
            match last:
                case events.Warned(at):
                    warned[at] = now.tick
                case events.WarningPassed(at):
                    del warned[at]
                case events.LeakSprang(at) | events.Clogged(at):
                    assert now.tick - warned.pop(at) >= ticks_in(4)
                    assert now.length_ticks is None or now.tick <= now.length_ticks - ticks_in(20)
                case events.LeakFixed(at):
                    assert at not in now.streams
    assert isinstance(last, events.ShiftEnded) and 1 <= last.report.stars <= 3


@pytest.mark.parametrize(("name", "seed"), ROUNDS)
def test_bruce_is_never_trapped(name, seed):
    shift = Shift(shipped_board(name), seed)
    board, stop_tick = shift.board, ticks_in(shift.board.level.seconds * (0.3 + seed % 5 / 10))
    for _ in mash(shift, seed):
        if shift.ticks > stop_tick:
            break
    # Wherever the mashing left him, he can take each step against the steam, until everything is in reach.
    while not shift.finished:
        now = shift.snapshot()
        if all(can_reach(now, at) for at in (*board.valves, *board.joints)):
            return
        job = against_steam(now)
        assert job and can_reach(now, job.at)
        shift.tick([job] if now.running is None else [])
        for _ in range(30):
            shift.tick(())
