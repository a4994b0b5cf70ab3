"""One profile as it is saved, and how a finished shift changes it."""

import datetime
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.bruce.play.campaign import campaign
from game.bruce.play.keepsakes import HATS
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Report
from game.core.clock import TICK_S
from game.core.replay import LONGEST_REPLAY_TICKS
from game.core.rulesets import FIRST_RULES, NEWEST_RULES

BEST_TIMES_KEPT = 10


@dataclass(frozen=True)
class Best:
    """The best of each over all attempts. The grade is the one that came with the best stars and score."""

    stars: Annotated[int, Meta(ge=1, le=3)]
    score: int
    grade: str
    dry_boots: bool = False
    rules: int = FIRST_RULES
    """The ruleset of `score`. Stars carry over from one to the next, but scores are never compared across them."""
    other_scores: dict[str, int] = field(default_factory=dict)
    """By the numbers of earlier rulesets."""

    def score_under(self, rules: int) -> int | None:
        return self.score if rules == self.rules else self.other_scores.get(str(rules))


@dataclass(frozen=True)
class Survival:
    seconds: Annotated[float, Meta(ge=0, le=LONGEST_REPLAY_TICKS * TICK_S + 1)]
    little: bool = False
    master: bool = False
    shift: str = "endless"
    rules: int = FIRST_RULES

    @property
    def table(self) -> tuple[object, ...]:
        """Times push each other out only within one table."""
        return self.shift, self.little, self.master, self.rules


@dataclass(frozen=True)
class Profile:
    little: bool = False
    shifts: dict[str, Best] = field(default_factory=dict)
    """Little Plumber and Plumber share these."""
    endless: tuple[Survival, ...] = ()
    """Longest first."""
    lessons: tuple[str, ...] = ()
    master: bool = False
    mode_chosen: bool = True
    master_shifts: dict[str, Best] = field(default_factory=dict)
    dailies: dict[str, Best] = field(default_factory=dict)
    """By date and mode, as in `2026-12-29 plumber`."""
    finds: tuple[str, ...] = ()
    """In the order that they were found."""
    hat: str | None = None
    shifts_with_two: tuple[str, ...] = ()
    """Those that were finished with the apprentice's help."""

    @property
    def mode(self) -> Mode:
        return Mode.MASTER if self.master else Mode.LITTLE if self.little else Mode.PLUMBER

    @property
    def bests(self) -> dict[str, Best]:
        return self.bests_in(self.mode)

    @property
    def stars(self) -> int:
        return sum(best.stars for best in (*self.shifts.values(), *self.master_shifts.values()))

    @property
    def hats(self) -> tuple[str, ...]:
        """Those that are earned."""
        return tuple(hat for hat, stars in HATS.items() if stars <= self.stars)

    @property
    def next_shift(self) -> str | None:
        """The one that the map pulses: the first that has no stars yet."""
        return next((name for name in campaign().shifts if name not in self.bests), None)

    def bests_in(self, mode: Mode) -> dict[str, Best]:
        return self.master_shifts if mode is Mode.MASTER else self.shifts

    def best_score(self, name: str, rules: int = NEWEST_RULES) -> int | None:
        return self.bests[name].score_under(rules) if name in self.bests else None

    def best_times(self, name: str = "endless", rules: int = NEWEST_RULES) -> list[float]:
        table = _survival(0, name, self.mode, rules).table
        return [run.seconds for run in self.endless if run.table == table]

    def daily_best(self, date: datetime.date) -> Best | None:
        return self.dailies.get(f"{date} {self.mode}")


NEW_PROFILE = Profile(little=True, mode_chosen=False)


@dataclass(frozen=True)
class Result:
    """A finished shift, with what decides where it is kept."""

    name: str
    report: Report
    mode: Mode = Mode.PLUMBER
    rules: int = NEWEST_RULES
    daily: datetime.date | None = None

    @property
    def is_endless(self) -> bool:
        return self.name in campaign().names and self.name not in campaign().shifts


def with_finds(profile: Profile, finds: tuple[str, ...]) -> Profile:
    return replace(profile, finds=tuple(dict.fromkeys((*profile.finds, *finds))))


def with_result(profile: Profile, result: Result) -> Profile:
    """A daily shift counts for its level too. An endless one earns stars only where it is graded by time."""
    profile = with_finds(profile, result.report.tally.finds)
    if result.report.tally.mends_by[1:]:
        profile = replace(profile, shifts_with_two=tuple(sorted({*profile.shifts_with_two, result.name})))
    if result.is_endless:
        profile = _with_survival(profile, _survival_in(result))
    if result.daily:
        profile = replace(profile, dailies=_with_best(profile.dailies, f"{result.daily} {result.mode}", result))
    if result.is_endless and not result.report.star_points:
        return profile
    bests = _with_best(profile.bests_in(result.mode), result.name, result)
    return replace(profile, master_shifts=bests) if result.mode is Mode.MASTER else replace(profile, shifts=bests)


def is_new_best(before: Profile, result: Result) -> bool:
    if result.is_endless:
        run = _survival_in(result)
        return all(run.seconds > other.seconds for other in before.endless if other.table == run.table)
    after = with_result(before, result)
    if result.daily:
        return after.dailies != before.dailies
    return after.bests_in(result.mode) != before.bests_in(result.mode)


def _with_best(bests: dict[str, Best], key: str, result: Result) -> dict[str, Best]:
    report = result.report
    new = Best(report.stars, report.score, report.grade, report.dry_boots, result.rules)
    old = bests.get(key, new)
    scores = {**old.other_scores, str(old.rules): old.score}
    scores[str(new.rules)] = max(new.score, scores.get(str(new.rules), 0))
    better, rules = max(old, new, key=lambda best: (best.stars, best.rules, best.score)), max(old.rules, new.rules)
    score = scores.pop(str(rules))
    return {**bests, key: Best(better.stars, score, better.grade, old.dry_boots or new.dry_boots, rules, scores)}


def _survival(seconds: float, name: str, mode: Mode, rules: int) -> Survival:
    return Survival(seconds, mode is Mode.LITTLE, mode is Mode.MASTER, name, rules)


def _survival_in(result: Result) -> Survival:
    return _survival(result.report.tally.seconds, result.name, result.mode, result.rules)


def _with_survival(profile: Profile, run: Survival) -> Profile:
    runs = sorted((*profile.endless, run), key=lambda other: -other.seconds)
    for outdone in [other for other in runs if other.table == run.table][BEST_TIMES_KEPT:]:
        runs.remove(outdone)
    return replace(profile, endless=tuple(runs))
