"""Bruce the Plumber's achievements, which any profile can earn, and leaderboards for the daily and endless shifts."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace

from game.bruce.play.campaign import campaign, shipped_level
from game.bruce.play.keepsakes import HATS
from game.bruce.play.profiles import Profiles
from game.bruce.play.records import Profile
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building
from game.core.awards import Achievement, Awards, Score
from game.core.rulesets import NEWEST_RULES
from game.core.words import N_, gettext

Saved = tuple[Profile, ...]

_BOARD_TITLES = {Mode.PLUMBER: N_("{shift}"), Mode.MASTER: N_("{shift} (Master)")}
"""Little Plumber's shifts are gentler, and are not ranked."""
_LONG_SHIFT_S = 300
_MOST_STARS = 3


def _by_anyone(
    name: str, title: str, description: str, sprite: str, is_earned: Callable[[Profile], object], caption: str = ""
) -> Achievement[Saved]:
    return Achievement(name, title, description, sprite, lambda saved: any(map(is_earned, saved)), caption)


def _for_building(building: Building, title: str, description: str) -> Achievement[Saved]:
    def is_earned(profile: Profile) -> bool:
        shifts = (name for name in campaign().shifts if shipped_level(name).building is building)
        return all(name in profile.shifts or name in profile.master_shifts for name in shifts)

    return _by_anyone(f"building-{building}", title, description, f"bruce-map/{building}", is_earned)


def _stars_in(profile: Profile, name: str) -> int:
    return max((bests[name].stars for bests in (profile.shifts, profile.master_shifts) if name in bests), default=0)


ACHIEVEMENTS = (
    _by_anyone(
        "dry-boots",
        N_("Dry Boots"),
        N_("End a shift dry, with no complaints and every valve open"),
        "bruce-map/dry-boots",
        lambda profile: any(best.dry_boots for best in (*profile.shifts.values(), *profile.master_shifts.values())),
    ),
    _for_building(Building.GRANNY, N_("Granny’s Favourite"), N_("Finish every shift at Granny’s")),
    _for_building(Building.HEIGHTS, N_("Going Up"), N_("Finish every shift in the apartments")),
    _for_building(Building.RESTAURANT, N_("Grease Is the Word"), N_("Finish every shift in the restaurant")),
    _for_building(Building.SEWER, N_("Down Under"), N_("Finish every shift in the sewer")),
    _for_building(Building.DOLLHOUSE, N_("No Job Too Small"), N_("Finish every shift in the dollhouse")),
    _by_anyone(
        "all-stars",
        N_("Absolute Legend"),
        N_("Earn three stars in every shift"),
        "bruce-report/cup",
        lambda profile: all(_stars_in(profile, name) == _MOST_STARS for name in campaign().shifts),
    ),
    _by_anyone(
        "first-find",
        N_("Whose Are These?"),
        N_("Find something in a clog"),
        "bruce-finds/teeth",
        lambda profile: profile.finds,
    ),
    _by_anyone(
        "all-finds",
        N_("Lost Property"),
        N_("Fill the van with every find"),
        "bruce-report/van",
        lambda profile: all(find in profile.finds for building in Building for find in building.finds),
    ),
    _by_anyone(
        "all-hats",
        N_("Hats Off"),
        N_("Earn every hat"),
        "bruce-hats/viking",
        lambda profile: len(profile.hats) == len(HATS),
    ),
    _by_anyone(
        "two-plumbers",
        N_("Good On Ya, Mate"),
        N_("Finish a shift with two plumbers"),
        "bruce-kit/wrench",
        lambda profile: profile.shifts_with_two,
        caption="2",
    ),
    _by_anyone(
        "master-plumber",
        N_("Fully Licensed"),
        N_("Earn three stars as a Master Plumber"),
        "bruce-marks/canary",
        lambda profile: any(best.stars == _MOST_STARS for best in profile.master_shifts.values()),
    ),
    _by_anyone(
        "overtime",
        N_("Overtime"),
        N_("Last five minutes in an endless shift"),
        "bruce-map/stopwatch",
        lambda profile: any(run.seconds >= _LONG_SHIFT_S for run in profile.endless),
    ),
    _by_anyone(
        "seven-dailies",
        N_("A Week’s Work"),
        N_("Finish the daily shift on seven days"),
        "bruce-map/sun",
        lambda profile: len({key.split()[0] for key in profile.dailies if key.strip()}) >= 7,
        caption="7",
    ),
)


def scores(saved: Saved) -> list[Score]:
    """Yesterday's daily shift is still sent, for whoever played it offline or across midnight."""
    today = datetime.date.today()
    days = {today: gettext("Today’s shift"), today - datetime.timedelta(days=1): gettext("Yesterday’s shift")}
    boards = []
    for mode, title in _BOARD_TITLES.items():
        profiles = [replace(profile, little=False, master=mode is Mode.MASTER) for profile in saved]
        for day, shift in days.items():
            points = (best.score_under(NEWEST_RULES) for profile in profiles if (best := profile.daily_best(day)))
            board = f"daily-{day}-{mode}-r{NEWEST_RULES}"
            boards.append(Score(board, gettext(title).format(shift=shift), _highest(points)))
        for name in campaign().endless_shifts.values():
            times = (round(1000 * seconds) for profile in profiles for seconds in profile.best_times(name))
            board = f"{name}-{mode}-r{NEWEST_RULES}"
            label = gettext(title).format(shift=gettext(shipped_level(name).title))
            boards.append(Score(board, label, _highest(times), _describe_time, in_milliseconds=True))
    return boards


def _highest(values: Iterable[int | None]) -> int | None:
    return max((value for value in values if value is not None), default=None)


def _describe_time(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))


AWARDS = Awards(lambda storage: Profiles(storage).all, ACHIEVEMENTS, scores)
