"""Plays Bruce's campaign with every bot, prints the tables in docs/bruce-bots.md, and names each target missed.

python -m tools.bruce_bots [--seed 1-20] [LEVEL...]
"""

import argparse
import functools
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from game.bruce.play.bots.driver import bots_for, play
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import BEST_STARS, Report
from game.bruce.sim.shift import Shift
from game.cli.arguments import seed_list
from game.core.clock import ticks_in

GRANNY_SHIFTS = 3
LAZY_BOTS = ("idle", "mopper", "shutoff")
SOLO_BOTS = (*LAZY_BOTS, "child", "reflex", "planner")
PLANNERS_LEAD = 1.1
PLANNERS_ENDURANCE = 3
TWO_MEND_TIMES = 1.3


@dataclass(frozen=True)
class Trial:
    report: Report
    opening_problems: int
    """The most that were open at once in the first 30 s."""
    closing_problems: int
    """The same, in the last quarter."""


@functools.cache
def trial(name: str, bots: str, seed: int, mode: Mode) -> Trial:
    shift = Shift(shipped_board(name), seed, mode)
    last_quarter_tick = ticks_in(shift.board.level.seconds) * 3 // 4
    opening = closing = 0
    for tick, _, _ in play(shift, bots_for(bots.split("+"), seed)):
        if tick < ticks_in(30):
            opening = max(opening, shift.basement.faults.open_problems)
        elif tick >= last_quarter_tick:
            closing = max(closing, shift.basement.faults.open_problems)
    report = shift.snapshot().report
    assert report
    return Trial(report, opening, closing)


@dataclass(frozen=True)
class Form:
    """How a bot does on one level over some seeds. Two plumbers are named as in `planner+child`."""

    name: str
    bot: str
    seeds: Sequence[int]
    mode: Mode = Mode.PLUMBER

    @property
    def trials(self) -> list[Trial]:
        return [trial(self.name, self.bot, seed, self.mode) for seed in self.seeds]

    @property
    def stars(self) -> list[int]:
        return [run.report.stars for run in self.trials]

    @property
    def score(self) -> float:
        return mean(run.report.score for run in self.trials)

    def mean_of(self, field: str) -> float:
        return mean(float(getattr(run.report.tally, field)) for run in self.trials)

    def __str__(self) -> str:
        return f"{self.score:.0f} / {self.mean_of('peak_flood'):.0f}% / {self.mean_of('complaints'):.1f}"


def misses_on(name: str, seeds: Sequence[int]) -> Iterator[str]:
    """Each target that a level misses."""
    planner, reflex, child, idle = (Form(name, bot, seeds) for bot in ("planner", "reflex", "child", "idle"))
    targets = {"child outscores idle": child.score > idle.score}
    if name not in campaign().shifts:
        targets |= {
            "planner outlasts idle threefold": planner.mean_of("seconds")
            >= PLANNERS_ENDURANCE * idle.mean_of("seconds"),
            "planner earns three stars": min(planner.stars) == BEST_STARS,
            "idle earns one": max(idle.stars) == 1,
        }
        yield from (target for target, met in targets.items() if not met)
        return
    targets["with Little Plumber, child is sent home in under 10%"] = _little(name, seeds).mean_of("sent_home") < 0.1
    targets["a planner beside child outscores child alone"] = Form(name, "planner+child", seeds).score > child.score
    for lazy in (Form(name, bot, seeds) for bot in LAZY_BOTS):
        targets[f"reflex beats {lazy.bot}"] = reflex.score > lazy.score
        targets[f"{lazy.bot} never gets three stars, and averages under 1.5"] = (
            max(lazy.stars) < 3 and mean(lazy.stars) < 1.5
        )
    if name in campaign().shifts[:GRANNY_SHIFTS]:
        targets["child is never sent home"] = not child.mean_of("sent_home")
        targets["child gets two stars or more in 80%"] = mean(stars >= 2 for stars in child.stars) >= 0.8
    else:
        targets |= {
            "planner outscores reflex": planner.score > reflex.score,
            "planner floods less than reflex": planner.mean_of("peak_flood") < reflex.mean_of("peak_flood"),
            "planner gets no more faces than reflex": planner.mean_of("complaints") <= reflex.mean_of("complaints"),
            "reflex never earns DRY BOOTS": not any(run.report.dry_boots for run in reflex.trials),
            "the first 30 s hold at most one problem": all(run.opening_problems <= 1 for run in reflex.trials),
            "reflex faces three at once in the last quarter": all(run.closing_problems >= 3 for run in reflex.trials),
            "shutoff is always sent home": Form(name, "shutoff", seeds).mean_of("sent_home") == 1,
        }
    yield from (target for target, met in targets.items() if not met)


@dataclass(frozen=True)
class Contest:
    """A ratio of two bots' totals from the fourth shift on, which must be over `least`."""

    better: str
    worse: str
    least: float
    mode: Mode = Mode.PLUMBER
    of_leaks: bool = False
    """Leaks mended, where the others compare scores."""

    def ratio(self, seeds: Sequence[int], names: Sequence[str] = ()) -> float:
        def total(bot: str) -> float:
            forms = (Form(name, bot, seeds, self.mode) for name in names or campaign().shifts[GRANNY_SHIFTS:])
            return sum(form.mean_of("leaks_fixed") if self.of_leaks else form.score for form in forms)

        return total(self.better) / total(self.worse)

    def __str__(self) -> str:
        what = "Leaks mended" if self.of_leaks else "Score as Master" if self.mode is Mode.MASTER else "Score"
        return f"{what}: `{self.better}` over `{self.worse}`"


CONTESTS = (
    Contest("planner", "reflex", PLANNERS_LEAD),
    Contest("planner+planner", "reflex+reflex", PLANNERS_LEAD),
    Contest("planner+planner", "planner", TWO_MEND_TIMES, of_leaks=True),
    Contest("planner", "reflex", PLANNERS_LEAD, Mode.MASTER),
    Contest("planner", "plain-planner", 1, Mode.MASTER),
    Contest("planner", "jet-planner", 1, Mode.MASTER),
)


def _little(name: str, seeds: Sequence[int]) -> Form:
    return Form(name, "child", seeds, Mode.LITTLE)


def _row(name: str, seeds: Sequence[int]) -> str:
    if name not in campaign().shifts:
        forms = (Form(name, bot, seeds) for bot in SOLO_BOTS)
        cells = [*(f"{form.mean_of('seconds'):.0f} s / {mean(form.stars):.1f}★" for form in forms), "", ""]
    else:
        child = Form(name, "child", seeds)
        cells = [
            *(f"{Form(name, bot, seeds).score:.0f}" for bot in LAZY_BOTS),
            f"{child.score:.0f} / {mean(child.stars):.1f}★",
            *(str(Form(name, bot, seeds)) for bot in ("reflex", "planner")),
            f"{Form(name, 'planner+child', seeds).score:.0f}",
            f"{_little(name, seeds).mean_of('sent_home'):.0%}",
        ]
    return f"| {name} | " + " | ".join(cells) + " |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--seed", type=seed_list, default=range(1, 21))
    arguments = parser.parse_args()
    names, seeds = arguments.levels or campaign().names, arguments.seed
    print(
        "| Shift | " + " | ".join(f"`{bot}`" for bot in (*SOLO_BOTS, "planner+child")) + " | Little `child` sent home |"
    )
    print("|---" * (len(SOLO_BOTS) + 3) + "|")
    for name in names:
        print(_row(name, seeds), flush=True)
    misses = [f"{name}: {miss}" for name in names for miss in misses_on(name, seeds)]
    if not arguments.levels:
        print("\n| From the fourth shift on | Ratio | Target |\n|---|---|---|")
        for contest in CONTESTS:
            print(f"| {contest} | {contest.ratio(seeds):.2f} | over {contest.least:g} |", flush=True)
        misses += [str(contest) for contest in CONTESTS if contest.ratio(seeds) <= contest.least]
    for miss in misses:
        print("Missed:", miss)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
