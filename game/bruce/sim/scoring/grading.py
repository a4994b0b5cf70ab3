"""The report card: stars, letter, verdict and score."""

from dataclasses import dataclass

from game.bruce.sim.ruleset import tuning

SENT_HOME_VERDICT = "GRANNY RANG ANOTHER PLUMBER"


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
    """Leaks and clogs, mended or not."""
    leaks_fixed: int = 0
    clogs_cleared: int = 0
    bodges_failed: int = 0
    best_streak: int = 0
    streak_bonus: int = 0
    seconds: float = 0
    share_worked: float = 1
    """Less than 1 for a shift that ended before its whistle."""


@dataclass(frozen=True)
class Report:
    tally: Tally
    stars: int
    grade: str
    verdict: str
    score: int
    valve_bonus: int
    dry_boots: bool


def report_on(tally: Tally) -> Report:
    rules = tuning().grading
    marks = (
        100
        - tally.peak_flood * (rules.marks_per_flood + rules.marks_per_flood_squared * tally.peak_flood)
        - tally.complaints * rules.marks_per_face
        - tally.valves_left_shut * rules.marks_per_shut_valve
    )
    failed = tally.sent_home or (tally.leaks_fixed + tally.clogs_cleared) * rules.mend_one_in < tally.problems
    earned = (band for band in rules.bands if marks >= band.marks and (band.stars == 1 or not failed))
    band = next(earned, rules.bands[-1])
    valve_bonus = tally.valves_open * rules.points_per_open_valve
    outcomes = (
        (100 - tally.peak_flood) * rules.points_per_dry_peak
        + (100 - tally.mean_flood) * rules.points_per_dry_mean
        + (tuning().tenants.most_faces - tally.complaints) * rules.points_per_calm_tenant
    )
    spotless = tally.peak_flood < rules.dry_boots_flood and not tally.complaints and not tally.valves_left_shut
    return Report(
        tally,
        band.stars,
        band.grade,
        SENT_HOME_VERDICT if tally.sent_home else band.verdict,
        round(outcomes * tally.share_worked) + valve_bonus + tally.streak_bonus,
        valve_bonus,
        dry_boots=spotless and not failed,
    )
