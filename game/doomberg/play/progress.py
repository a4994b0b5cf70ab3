"""What the player has to show for it: challenge badges, best scores and the secret."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.core.storage import Save, Storage
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import Scored
from game.doomberg.sim.score import COMBO_PEAKS, KINDS_THAT_COUNT

BESTS_KEPT = 10
SECRET_S = 0.5


@dataclass(frozen=True)
class Badge:
    id: str
    """Never changes: saves and achievements go by it."""
    title: str
    challenge: str
    earned_by: Callable[[Contraption, Scored], bool]


BADGES = (
    Badge("minimalist", "Minimalist", "Use just one part", lambda _, run: run.score.parts == 1),
    Badge(
        "rube-goldberg-master",
        "Rube Goldberg Master",
        f"Chain {COMBO_PEAKS} collisions",
        lambda _, run: run.score.collisions >= COMBO_PEAKS,
    ),
    Badge("precision-engineer", "Precision Engineer", "Doom within 1 second", lambda _, run: run.score.time_s <= 1),
    Badge(
        "domino-effect",
        "The Domino Effect",
        "Use only dominoes",
        lambda design, _: all(part.type is Kind.DOMINO for part in design.parts),
    ),
    Badge("no-direct-hit", "No Direct Hit", "Launch it by seesaw, spring or blast", lambda _, run: run.launched),
    Badge("variety-show", "Variety Show", "Use six kinds of part", lambda _, run: run.score.kinds >= KINDS_THAT_COUNT),
    Badge("perfect-score", "Perfect Score", "Earn three stars", lambda _, run: run.score.stars == 3),
)


@dataclass(frozen=True)
class Best:
    total: int
    stars: Annotated[int, Meta(ge=0, le=3)]
    design: Contraption


@dataclass(frozen=True)
class Record:
    badges: tuple[str, ...] = ()
    bests: tuple[Best, ...] = ()
    found_secret: bool = False


@dataclass(frozen=True)
class Honours:
    """What one run added to the record."""

    badges: tuple[Badge, ...] = ()
    new_best: bool = False


def is_secret(time_s: float) -> bool:
    return time_s < SECRET_S


def _was_nameless(best: Best, design: Contraption) -> bool:
    return best.design == replace(design, name="")


class Progress:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "doomberg/progress.json", Record, "cutaway.doomberg-progress")

    def record(self) -> Record:
        return self._save.load() or Record()

    def rename(self, design: Contraption) -> None:
        """A machine that scored before it had a name takes the one that it is saved under."""

        def named(record: Record | None) -> Record:
            record = record or Record()
            bests = (replace(best, design=design) if _was_nameless(best, design) else best for best in record.bests)
            return replace(record, bests=tuple(bests))

        if any(_was_nameless(best, design) for best in self.record().bests):
            self._save.update(named)

    def add(self, design: Contraption, run: Scored) -> Honours:
        before = self.record()
        earned = [badge for badge in BADGES if badge.earned_by(design, run)]
        entry = Best(run.score.total, run.score.stars, design)

        def with_this_run(record: Record | None) -> Record:
            record = record or Record()
            # Running one machine again does not fill the table with it.
            others = [best for best in record.bests if best.design.parts != design.parts]
            bests = sorted([*others, entry], key=lambda best: -best.total)[:BESTS_KEPT]
            badges = dict.fromkeys([*record.badges, *(badge.id for badge in earned)])
            return Record(tuple(badges), tuple(bests), record.found_secret or is_secret(run.score.time_s))

        self._save.update(with_this_run)
        new_best = bool(before.bests) and entry.total > before.bests[0].total
        return Honours(tuple(badge for badge in earned if badge.id not in before.badges), new_best)
