"""Plays Bruce's campaign with every bot, prints the table in docs/bruce-rules.md, and names each target missed.

python -m tools.bruce_bots [--seed 1-20] [LEVEL...]
"""

import argparse
import functools
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from game.bruce.play.bots.driver import BOTS, play
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.shift import Shift
from game.cli.arguments import seed_list
from game.core.clock import ticks_in

GRANNY_SHIFTS = 3
LAZY_BOTS = ("idle", "mopper", "shutoff")
PLANNERS_LEAD = 1.1
PLANNERS_ENDURANCE = 3


@dataclass(frozen=True)
class Trial:
    report: Report
    opening_problems: int
    """The most that were open at once in the first 30 s."""
    closing_problems: int
    """The same, in the last quarter."""


@functools.cache
def trial(name: str, bot: str, seed: int, little: bool = False) -> Trial:
    shift = Shift(shipped_board(name), seed, Mode.LITTLE if little else Mode.PLUMBER)
    last_quarter_tick = ticks_in(shift.board.level.seconds) * 3 // 4
    opening = closing = 0
    for tick, _, _ in play(shift, BOTS[bot](seed)):
        if tick < ticks_in(30):
            opening = max(opening, shift.basement.faults.open_problems)
        elif tick >= last_quarter_tick:
            closing = max(closing, shift.basement.faults.open_problems)
    report = shift.snapshot().report
    assert report
    return Trial(report, opening, closing)


@dataclass(frozen=True)
class Form:
    """How one bot does on one level over some seeds."""

    name: str
    bot: str
    seeds: Sequence[int]
    little: bool = False

    @property
    def trials(self) -> list[Trial]:
        return [trial(self.name, self.bot, seed, self.little) for seed in self.seeds]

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
    planner, reflex, child = (Form(name, bot, seeds) for bot in ("planner", "reflex", "child"))
    if name == campaign().endless:
        if planner.mean_of("seconds") < PLANNERS_ENDURANCE * Form(name, "idle", seeds).mean_of("seconds"):
            yield "planner does not outlast idle threefold"
        return
    targets = {"with Little Plumber, child is sent home in under 10%": _little(name, seeds).mean_of("sent_home") < 0.1}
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


def planners_lead(seeds: Sequence[int]) -> float:
    """Its score over reflex's, from the fourth shift on."""
    later = campaign().shifts[GRANNY_SHIFTS:]
    planner, reflex = (sum(Form(name, bot, seeds).score for name in later) for bot in ("planner", "reflex"))
    return planner / reflex


def _little(name: str, seeds: Sequence[int]) -> Form:
    return Form(name, "child", seeds, little=True)


def _row(name: str, seeds: Sequence[int]) -> str:
    if name == campaign().endless:
        return (
            f"| {name} | " + " | ".join(f"{Form(name, bot, seeds).mean_of('seconds'):.0f} s" for bot in BOTS) + " | |"
        )
    child = Form(name, "child", seeds)
    cells = [
        *(f"{Form(name, bot, seeds).score:.0f}" for bot in LAZY_BOTS),
        f"{child.score:.0f} / {mean(child.stars):.1f}★",
        *(str(Form(name, bot, seeds)) for bot in ("reflex", "planner")),
        f"{_little(name, seeds).mean_of('sent_home'):.0%}",
    ]
    return f"| {name} | " + " | ".join(cells) + " |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--seed", type=seed_list, default=range(1, 21))
    arguments = parser.parse_args()
    names, seeds = arguments.levels or campaign().names, arguments.seed
    print("| Shift | " + " | ".join(f"`{bot}`" for bot in BOTS) + " | Little `child` sent home |")
    print("|---" * (len(BOTS) + 2) + "|")
    for name in names:
        print(_row(name, seeds), flush=True)
    misses = [f"{name}: {miss}" for name in names for miss in misses_on(name, seeds)]
    if not arguments.levels:
        print(f"\nFrom the fourth shift on, planner scores {planners_lead(seeds) - 1:.0%} more than reflex.")
        misses += ["planner leads by 10%"] * (planners_lead(seeds) < PLANNERS_LEAD)
    for miss in misses:
        print("Missed:", miss)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
