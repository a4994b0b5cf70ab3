"""What the planner weighs as a Master Plumber: gas, the jetter and prevention."""

from collections.abc import Iterator
from enum import Enum, auto

from game.bruce.play.bots import estimates
from game.bruce.play.bots.estimates import Option
from game.bruce.play.queries import against_gas, can_reach, nearest, seconds_to, valves_to_shut
from game.bruce.sim.commands import SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools.jetter import run_for
from game.bruce.sim.snapshot import Clog, Snapshot

_GAS_HARM, _NO_GAS_HARM, _ANGER_HARM = 40.0, 3.0, 30.0
_RENEWAL_HARM = 3.0
_LONGEST_DETOUR_S = 6
_RENEWS_BELOW_FLOOD = 10
_RENEWS_UNTIL_S = 45
"""Before the whistle. What is still sound by then will hardly fail."""
_TILES_A_PASS = 2


class Jetting(Enum):
    NEVER = auto()
    WHEN_IT_PAYS = auto()
    ALWAYS = auto()


def against_the_gas(now: Snapshot, noticed_tick: int) -> Iterator[Option]:
    gas, rules, job = now.gas, now.board.rules.master, against_gas(now)
    if not (gas and rules and job) or gas.since_tick > noticed_tick:
        return
    seconds = seconds_to(now, job.at) + now.board.rules.bruce.valve_s
    if not gas.hissing:
        patience = min(mood.patience for mood in now.moods)
        yield Option((_NO_GAS_HARM + _ANGER_HARM * (1 - patience) ** 2) / seconds, job)
        return
    yield Option(_GAS_HARM / seconds, job)
    backfires_s = (rules.gas_backfires_at - gas.thickness) * rules.gas_builds_s
    if now.boiler and now.boiler.on and seconds_to(now, now.boiler.at) + 1 < backfires_s < seconds:
        yield Option(_GAS_HARM, SetBoiler(now.boiler.at, on=False))


def jetting(now: Snapshot, options: list[Option], clogs: list[Clog], jets: Jetting) -> list[Option]:
    """Swaps the plunger, or the mop on grease, for the jetter where that is quicker, bailing included."""
    swapped = []
    for option in options:
        job, pipe = option.job, _pipe_behind(now, option)
        if pipe:
            run = run_for(now.board, pipe, [clog.at for clog in clogs])
            jet_s, by_hand_s = _jetting_s(now, run), _by_hand_s(now, run, [clog.at for clog in clogs if clog.at in run])
            if jets is Jetting.ALWAYS or jet_s < by_hand_s:
                option = Option(option.urgency * max(1, by_hand_s / jet_s), UseTool(Tool.JETTER, job.at))
        swapped.append(option)
    return swapped


def renewals_at_hand(now: Snapshot) -> Iterator[Option]:
    """What is worn, still, and close by. A failure that has already begun is worth a longer walk."""
    warned = {omen.at for omen in now.omens}
    for at in now.renewable:
        seconds = seconds_to(now, at)
        worth_it = at in warned or (seconds < _LONGEST_DETOUR_S and estimates.seconds_left(now) > _RENEWS_UNTIL_S)
        if at not in now.streams and worth_it and can_reach(now, at):
            yield Option(_RENEWAL_HARM / (seconds + 1), UseTool(Tool.WRENCH, at))


def shutting_to_renew(now: Snapshot) -> Iterator[Option]:
    """For a quiet moment, when everybody is calm."""
    calm = now.flood < _RENEWS_BELOW_FLOOD and all(mood.patience == 1 for mood in now.moods)
    for at in now.renewable if calm and estimates.seconds_left(now) > _RENEWS_UNTIL_S else ():
        cut = valves_to_shut(now, at)
        if first := nearest(now, list(cut)):
            walk_s, end = estimates.tour(now, now.plumber.cell, cut)
            if seconds_to(now, at, end) < _LONGEST_DETOUR_S:
                yield Option(_RENEWAL_HARM / (walk_s + 1), SetValve(first, open=False), cut)


def _pipe_behind(now: Snapshot, option: Option) -> Cell | None:
    match option.job:
        case UseTool(Tool.PLUNGER, at) if now.board.tiles[at].iron:
            return at
        case UseTool(Tool.MOP, at) if at in now.grease:
            return _trap_over(now, at)
    return None


def _trap_over(now: Snapshot, slick: Cell) -> Cell:
    return min(now.board.traps, key=lambda trap: abs(trap[0] - slick[0]))


def _jetting_s(now: Snapshot, run: tuple[Cell, ...]) -> float:
    rules = now.board.rules
    assert rules.master
    bailing_s = rules.master.jet_l / rules.fluids.mop_l * rules.bruce.mop_water_s
    return min(seconds_to(now, at) for at in now.board.openings if at in run) + rules.master.jet_s + bailing_s


def _by_hand_s(now: Snapshot, run: tuple[Cell, ...], clogs: list[Cell]) -> float:
    pace = now.board.rules.bruce
    slick = [at for at in now.grease if _trap_over(now, at) in run]
    walk_s, _ = estimates.tour(now, now.plumber.cell, [*clogs, *slick[:1]])
    return walk_s + len(clogs) * pace.plunge_s + len(slick) / _TILES_A_PASS * 2 * pace.mop_grease_s
