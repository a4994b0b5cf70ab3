"""Three picture profiles: their stars, their best endless times, and the shift that each left midway."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.bruce.play.campaign import campaign, name_of
from game.bruce.play.rules import RULES, BruceRound
from game.bruce.sim.scoring.grading import Report
from game.core import replay
from game.core.clock import TICK_S
from game.core.errors import FileError
from game.core.replay import Replay
from game.core.round import Round
from game.core.storage import Save, Storage

PROFILES = 3
BEST_TIMES_KEPT = 5


@dataclass(frozen=True)
class Best:
    """The best of each over all attempts. The grade is the one that came with the best stars and score."""

    stars: Annotated[int, Meta(ge=1, le=3)]
    score: int
    grade: str
    dry_boots: bool = False


@dataclass(frozen=True)
class Survival:
    seconds: Annotated[float, Meta(ge=0, le=replay.LONGEST_REPLAY_TICKS * TICK_S + 1)]
    little: bool = False


@dataclass(frozen=True)
class Profile:
    little: bool = False
    shifts: dict[str, Best] = field(default_factory=dict)
    endless: tuple[Survival, ...] = ()
    """Longest first. Little Plumber's times are kept apart, so that they never push the others out."""
    lessons: tuple[str, ...] = ()

    @property
    def next_shift(self) -> str | None:
        """The one that the map pulses: the first that has no stars yet."""
        return next((name for name in campaign().shifts if name not in self.shifts), None)

    def best_times(self) -> list[float]:
        return [run.seconds for run in self.endless if run.little == self.little]


@dataclass(frozen=True)
class Household:
    chosen: Annotated[int, Meta(ge=0, lt=PROFILES)] = 0
    profiles: Annotated[tuple[Profile, ...], Meta(min_length=PROFILES, max_length=PROFILES)] = (Profile(),) * PROFILES


class Profiles:
    """Every change is saved at once. A save that fails becomes a notice on the storage."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._save = Save(storage, "bruce/profiles.json", Household, "cutaway.bruce-profiles")
        self._unfinished = [
            Save(storage, f"bruce/unfinished-{index + 1}.json", Replay, replay.FORMAT, replay.VERSION)
            for index in range(PROFILES)
        ]
        household = self._save.load() or Household()
        self.all, self.chosen = household.profiles, household.chosen

    @property
    def current(self) -> Profile:
        return self.all[self.chosen]

    def choose(self, index: int) -> None:
        self.chosen = index
        self._change(lambda profile: profile)

    def set_little(self, little: bool) -> None:
        self._change(lambda profile: replace(profile, little=little))

    def learn(self, lessons: Iterable[str]) -> None:
        """Keeps what the ghost hand has taught. It writes only when there is something new."""
        if new := set(lessons).difference(self.current.lessons):
            self._change(lambda profile: replace(profile, lessons=tuple(sorted(new.union(profile.lessons)))))

    def record(self, name: str, report: Report, *, little: bool = False) -> bool:
        """Keeps a finished shift, forgets the one left midway, and says whether this is a new best."""
        before = self.current
        if name == campaign().endless:
            run = Survival(report.tally.seconds, little)
            self._change(lambda profile: _with_survival(profile, run))
            improved = all(run.seconds > other.seconds for other in before.endless if other.little == little)
        else:
            self._change(lambda profile: _with_report(profile, name, report))
            improved = self.current.shifts[name] != before.shifts.get(name)
        if self._save.path not in self._storage.unsaved:  # else the shift left midway is all that the disk has
            self.forget_unfinished()
        return improved

    def keep_unfinished(self, played: BruceRound) -> None:
        if not played.over:
            self._unfinished[self.chosen].write(played.replay())

    def left_midway(self) -> str | None:
        """The name of the shift that `resume` would carry on, found without playing it."""
        played = self._unfinished_round()
        return name_of(played.current.board) if played else None

    def resume(self) -> BruceRound | None:
        """The shift left midway, played up to where it was left."""
        if not (played := self._unfinished_round()):
            return None
        played.run()
        played.take_over()
        return None if played.over else played

    def forget_unfinished(self) -> None:
        self._unfinished[self.chosen].delete()

    def _unfinished_round(self) -> BruceRound | None:
        save = self._unfinished[self.chosen]
        left = save.load()
        try:
            return Round.of(RULES, left, save.path.name) if left else None
        except FileError as error:
            self._storage.tell(f"The shift left midway cannot be resumed: {error}.")
            return None

    def _change(self, change: Callable[[Profile], Profile]) -> None:
        chosen, known = self.chosen, self.all

        def changed(saved: Household | None) -> Household:
            profiles = list(saved.profiles if saved else known)
            profiles[chosen] = change(profiles[chosen])
            return Household(chosen, tuple(profiles))

        self.all = self._save.update(changed).profiles


def _with_report(profile: Profile, name: str, report: Report) -> Profile:
    new = Best(report.stars, report.score, report.grade, report.dry_boots)
    old = profile.shifts.get(name, new)
    better = max(old, new, key=lambda best: (best.stars, best.score))
    best = replace(better, score=max(old.score, new.score), dry_boots=old.dry_boots or new.dry_boots)
    return replace(profile, shifts={**profile.shifts, name: best})


def _with_survival(profile: Profile, run: Survival) -> Profile:
    runs = sorted((*profile.endless, run), key=lambda other: -other.seconds)
    outdone = [other for other in runs if other.little == run.little][BEST_TIMES_KEPT:]
    for other in outdone:
        runs.remove(other)
    return replace(profile, endless=tuple(runs))
