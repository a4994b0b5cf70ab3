"""Three picture profiles, each with its mode, stars, times, finds and hat, and the shifts that it left midway."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.bruce.play.campaign import DAILY
from game.bruce.play.records import NEW_PROFILE, Profile, Result, is_new_best, with_finds, with_result
from game.bruce.play.rules import BruceRound, new_round, shift_name
from game.bruce.play.setups import read_setup
from game.bruce.play.unfinished import UnfinishedShifts
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Report
from game.core.storage import Save, Storage

PROFILES = 3
SEEDS = 1_000_000
_VERSION = 2


@dataclass(frozen=True)
class Household:
    chosen: Annotated[int, Meta(ge=0, lt=PROFILES)] = 0
    profiles: Annotated[tuple[Profile, ...], Meta(min_length=PROFILES, max_length=PROFILES)] = (NEW_PROFILE,) * PROFILES


class Profiles:
    """Every change is saved at once. A save that fails becomes a notice on the storage."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._save = Save(storage, "bruce/profiles.json", Household, "cutaway.bruce-profiles", _VERSION)
        self._unfinished = [UnfinishedShifts(storage, index + 1) for index in range(PROFILES)]
        household = self._save.load() or Household()
        self.all, self.chosen = household.profiles, household.chosen

    @property
    def current(self) -> Profile:
        return self.all[self.chosen]

    def choose(self, index: int) -> None:
        self.chosen = index
        self._change(lambda profile: profile)

    def set_mode(self, mode: Mode) -> None:
        little, master = mode is Mode.LITTLE, mode is Mode.MASTER
        self._change(lambda profile: replace(profile, little=little, master=master, mode_chosen=True))

    def wear(self, hat: str | None) -> None:
        """A hat that is not earned yet stays on its peg."""
        if hat is None or hat in self.current.hats:
            self._change(lambda profile: replace(profile, hat=hat))

    def learn(self, lessons: Iterable[str]) -> None:
        """Keeps what the ghost hand has taught. It writes only when there is something new."""
        if new := set(lessons).difference(self.current.lessons):
            self._change(lambda profile: replace(profile, lessons=tuple(sorted(new.union(profile.lessons)))))

    def new_round(self, name: str) -> BruceRound:
        """A shipped shift or `DAILY`, in this profile's mode."""
        return new_round(name, random.randrange(SEEDS), self.current.mode, owned=self.current.finds)

    def record_round(self, played: BruceRound) -> bool:
        """Keeps a finished round, if it is one that earns records, and says whether it is a new best."""
        name, now = shift_name(played), played.current
        if not (name and now.report and played.earns_records):
            return False
        return self._record(Result(name, now.report, now.mode, played.rules_number, read_setup(played.setup).daily))

    def record(self, name: str, report: Report, mode: Mode = Mode.PLUMBER) -> bool:
        """As `record_round`, for a report under the newest rules."""
        return self._record(Result(name, report, mode))

    def keep_unfinished(self, played: BruceRound) -> None:
        """A find is the player's from the moment that it comes up, even if the shift is never finished."""
        if played.over or not shift_name(played):
            return
        finds = played.current.finds
        if played.earns_records and not set(finds).issubset(self.current.finds):
            self._change(lambda profile: with_finds(profile, finds))
        self._unfinished[self.chosen].keep(played)

    def left_midway(self) -> str | None:
        """The name of the last shift that was left, or `DAILY`."""
        return self._unfinished[self.chosen].last()

    def all_left_midway(self) -> list[str]:
        return self._unfinished[self.chosen].names(self.current.mode)

    def resume(self, name: str | None = None) -> BruceRound | None:
        """A shift left midway, played up to where it was left. With no name, the last one left."""
        return self._unfinished[self.chosen].resume(name, self.current.mode)

    def _record(self, result: Result) -> bool:
        improved = is_new_best(self.current, result)
        self._change(lambda profile: with_result(profile, result))
        if self._save.path not in self._storage.unsaved:  # else the shift left midway is all that the disk has
            self._unfinished[self.chosen].forget(DAILY if result.daily else result.name, result.mode)
        return improved

    def _change(self, change: Callable[[Profile], Profile]) -> None:
        chosen, known = self.chosen, self.all

        def changed(saved: Household | None) -> Household:
            profiles = list(saved.profiles if saved else known)
            profiles[chosen] = change(profiles[chosen])
            return Household(chosen, tuple(profiles))

        self.all = self._save.update(changed).profiles
