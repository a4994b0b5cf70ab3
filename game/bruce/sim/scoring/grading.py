"""The report card: stars, letter, verdict and score."""

import math
from dataclasses import dataclass

from game.bruce.sim.ruleset import Band, GradingTuning, Ruleset
from game.core.words import N_

SENT_HOME_VERDICT = N_("GRANNY RANG ANOTHER PLUMBER")
BEST_STARS = 3


@dataclass(frozen=True)
class Tally:
    """What happened in a shift."""

    peak_flood: int = 0
    mean_flood: float = 0
    complaints: int = 0
    sent_home: bool = False
    valves_left_shut: int = 0
    valves_open: int = 0
    problems: int = 0
    """Mended or not."""
    leaks_fixed: int = 0
    clogs_cleared: int = 0
    bodges_failed: int = 0
    best_streak: int = 0
    streak_bonus: int = 0
    seconds: float = 0
    share_worked: float = 1
    """Less than 1 for a shift that ended before its whistle."""
    gas_leaks_fixed: int = 0
    prevented: int = 0
    mopped_l: float = 0
    par_s: float | None = None
    """In an endless shift, the time that earns three stars."""
    mends_by: tuple[int, ...] = (0,)
    """Bruce's, and the apprentice's if she came."""
    finds: tuple[str, ...] = ()

    @property
    def mends(self) -> int:
        return self.leaks_fixed + self.clogs_cleared + self.gas_leaks_fixed + self.prevented


@dataclass(frozen=True)
class Report:
    tally: Tally
    stars: int
    grade: str
    verdict: str
    score: int
    valve_bonus: int
    """Below zero where the rules count a shut valve as a loss."""
    dry_boots: bool
    mend_points: int = 0
    star_points: int = 0
    flood_points: int = 0
    """For keeping it down, and for mopping."""
    tenant_points: int = 0
    time_points: int = 0
    too_few_mends: bool = False
    """What was left broken cost a star."""


def report_on(tally: Tally, ruleset: Ruleset, dry_boots_flood: int | None = None) -> Report:
    rules = ruleset.grading
    par_s = tally.par_s if rules.endless_graded_by_time else None
    failed = tally.mends * rules.mend_one_in < tally.problems or (tally.sent_home and not par_s)
    marks = marks_for(BEST_STARS, rules) * tally.seconds / par_s if par_s else _marks(tally, rules)
    deserved = _band(marks, 1 if tally.sent_home and not par_s else BEST_STARS, rules)
    band = _band(marks, min(deserved.stars, _stars_for_mends(tally, rules, endless=bool(par_s))), rules)

    mended = tally.mends / tally.problems if rules.care_needs_mends and tally.problems else 1
    calm = 0 if par_s else (ruleset.tenants.most_faces - tally.complaints) * rules.points_per_calm_tenant
    earned = tally.seconds * rules.points_per_endless_s if par_s else tally.share_worked * (_dry(tally, rules) + calm)
    care, tenant_points = round(earned * mended), round(tally.share_worked * calm * mended)
    time_points = care if par_s else 0
    valve_bonus = tally.valves_open * rules.points_per_open_valve - tally.valves_left_shut * rules.points_per_shut_valve
    mop_points = min(rules.most_mop_points, int(tally.mopped_l / rules.litres_per_mop_point))
    mend_points = tally.mends * rules.points_per_mend
    score, star_points = mend_points + max(0, care + valve_bonus + tally.streak_bonus + mop_points), 0
    if steps := rules.points_for_stars:
        star_points = steps[band.stars - 1]
        score = min([star_points + score, *(step - 1 for step in steps[band.stars :])])

    dry = tally.peak_flood < (dry_boots_flood or rules.dry_boots_flood)
    spotless = dry and not tally.complaints and not tally.valves_left_shut
    verdict = SENT_HOME_VERDICT if tally.sent_home and band.stars == 1 else band.verdict
    return Report(
        tally,
        band.stars,
        band.grade,
        verdict,
        score,
        valve_bonus,
        dry_boots=spotless and not failed,
        mend_points=mend_points,
        star_points=star_points,
        flood_points=care - tenant_points - time_points + mop_points,
        tenant_points=tenant_points,
        time_points=time_points,
        too_few_mends=band.stars < deserved.stars,
    )


def marks_for(stars: int, rules: GradingTuning) -> int:
    """The fewest that earn so many stars."""
    return min((band.marks for band in rules.bands if band.stars >= stars), default=100)


def flood_that_loses(stars: int, faces: int, rules: GradingTuning) -> float:
    """The peak flood beyond which so many stars are out of reach."""
    spare = max(0, 100 - faces * rules.marks_per_face - marks_for(stars, rules))
    linear, square = rules.marks_per_flood, rules.marks_per_flood_squared
    return min(100, (math.sqrt(linear * linear + 4 * square * spare) - linear) / (2 * square))


def _marks(tally: Tally, rules: GradingTuning) -> float:
    return (
        100
        - tally.peak_flood * (rules.marks_per_flood + rules.marks_per_flood_squared * tally.peak_flood)
        - tally.complaints * rules.marks_per_face
        - tally.valves_left_shut * rules.marks_per_shut_valve
    )


def _band(marks: float, most_stars: int, rules: GradingTuning) -> Band:
    return next((band for band in rules.bands if marks >= band.marks and band.stars <= most_stars), rules.bands[-1])


def _stars_for_mends(tally: Tally, rules: GradingTuning, *, endless: bool) -> int:
    """The most that so few mends allow. An endless shift always ends swamped, so there one mend is enough."""
    if endless:
        return BEST_STARS if tally.mends else 1
    if tally.mends * rules.mend_one_in < tally.problems:
        return 1
    return BEST_STARS - (tally.mends < rules.best_stars_mend_share * tally.problems)


def _dry(tally: Tally, rules: GradingTuning) -> float:
    return (100 - tally.peak_flood) * rules.points_per_dry_peak + (100 - tally.mean_flood) * rules.points_per_dry_mean
