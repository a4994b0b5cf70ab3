"""What the player has to show for it: challenge badges, best scores and the secret."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from msgspec import Meta

from game.core.rulesets import FIRST_RULES, NEWEST_RULES
from game.core.storage import Save, Storage
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import Doom, Scored
from game.doomberg.sim.parts import PARTS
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


def _toys(design: Contraption) -> list[Kind]:
    return [part.type for part in design.parts if PARTS[part.type].counts]


def _passed_on_by(run: Scored, *hows: How) -> bool:
    return any(link.how in hows for link in run.story)


def _uses_all_four_ways(run: Scored) -> bool:
    touch = _passed_on_by(run, How.STRUCK, How.FILLED, How.PRESSED, How.WOKE)
    rope = any(link.kind is Kind.ROPE for link in run.story)
    wire = any(link.other and PARTS[link.other].sends for link in run.story)
    flame = any(link.other is Kind.CANDLE and link.how is not How.STRUCK for link in run.story)
    return touch and rope and wire and flame


BADGES = (
    Badge("minimalist", N_("Minimalist"), N_("Use just one part"), lambda _, run: run.score.parts == 1),
    Badge(
        "rube-goldberg-master",
        N_("Rube Goldberg Master"),
        N_("Chain 15 collisions"),
        lambda _, run: run.score.collisions >= COMBO_PEAKS,
    ),
    Badge(
        "precision-engineer", N_("Precision Engineer"), N_("Doom within 1 second"), lambda _, run: run.score.time_s <= 1
    ),
    Badge(
        "domino-effect",
        N_("The Domino Effect"),
        N_("Use only dominoes"),
        lambda design, _: set(_toys(design)) == {Kind.DOMINO},
    ),
    Badge(
        "no-direct-hit", N_("No Direct Hit"), N_("Launch it by seesaw, spring or blast"), lambda _, run: run.launched
    ),
    Badge(
        "variety-show",
        N_("Variety Show"),
        N_("Use six kinds of part"),
        lambda _, run: run.score.kinds >= KINDS_THAT_COUNT,
    ),
    Badge("perfect-score", N_("Perfect Score"), N_("Earn three stars"), lambda _, run: run.score.stars == 3),
    Badge("chain-letter", N_("Chain Letter"), N_("Run a chain of 6 links"), lambda _, run: run.links >= 6),
    Badge("long-story", N_("Long Story"), N_("Run a chain of 12 links"), lambda _, run: run.links >= 12),
    Badge(
        "four-ways",
        N_("Belt and Braces"),
        N_("Use touch, rope, wire and flame in one chain"),
        lambda _, run: _uses_all_four_ways(run),
    ),
    Badge(
        "flat-out",
        N_("Flat Out"),
        N_("Flatten the NPC at the end of 4 links"),
        lambda _, run: run.doom is Doom.FLATTENED and run.links >= 4,
    ),
    Badge(
        "frequent-flyer",
        N_("Frequent Flyer"),
        N_("Send the NPC off by rocket"),
        lambda _, run: run.doom is Doom.CARRIED,
    ),
)


@dataclass(frozen=True)
class Best:
    total: int
    stars: Annotated[int, Meta(ge=0, le=3)]
    design: Contraption
    links: int = 0


@dataclass(frozen=True)
class Record:
    badges: tuple[str, ...] = ()
    bests: tuple[Best, ...] = ()
    """Under the first rules."""
    found_secret: bool = False


@dataclass(frozen=True)
class _Tables:
    """A later ruleset's, in a file of their own, which the first release never opens."""

    bests: tuple[Best, ...] = ()
    longest: tuple[Best, ...] = ()


@dataclass(frozen=True)
class Honours:
    """What one run added to the record."""

    badges: tuple[Badge, ...] = ()
    new_best: bool = False
    new_longest: bool = False


def is_secret(time_s: float) -> bool:
    return time_s < SECRET_S


def _with(table: tuple[Best, ...], entry: Best, rank: Callable[[Best], Any]) -> tuple[Best, ...]:
    """Running one machine again does not fill a table with it."""
    others = [best for best in table if best.design.parts != entry.design.parts]
    return tuple(sorted([*others, entry], key=rank)[:BESTS_KEPT])


def _by_score(best: Best) -> int:
    return -best.total


def _by_links(best: Best) -> tuple[int, int]:
    return -best.links, -best.total


def _named(table: tuple[Best, ...], design: Contraption) -> tuple[Best, ...]:
    return tuple(replace(best, design=design) if best.design == replace(design, name="") else best for best in table)


class Progress:
    """Badges are for ever. Scores and chains are kept apart by ruleset."""

    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "doomberg/progress.json", Record, "cutaway.doomberg-progress")
        self._tables = {
            rules: Save(storage, f"doomberg/bests-{rules}.json", _Tables, "cutaway.doomberg-bests")
            for rules in range(FIRST_RULES + 1, NEWEST_RULES + 1)
        }

    def record(self) -> Record:
        return self._save.load() or Record()

    def bests(self, rules: int = NEWEST_RULES) -> tuple[Best, ...]:
        return (self._tables[rules].load() or _Tables()).bests if rules in self._tables else self.record().bests

    def longest_chains(self, rules: int = NEWEST_RULES) -> tuple[Best, ...]:
        return (self._tables[rules].load() or _Tables()).longest if rules in self._tables else ()

    def rename(self, design: Contraption) -> None:
        """A machine that scored before it had a name takes the one that it is saved under."""
        listed = (*self.bests(design.rules), *self.longest_chains(design.rules))
        if _named(listed, design) != listed:
            self._change_tables(
                design.rules, lambda old: _Tables(_named(old.bests, design), _named(old.longest, design))
            )

    def add(self, design: Contraption, run: Scored) -> Honours:
        had, bests, longest = self.record().badges, self.bests(design.rules), self.longest_chains(design.rules)
        earned = [badge for badge in BADGES if badge.earned_by(design, run)]
        entry = Best(run.score.total, run.score.stars, design, run.links)

        def with_badges(record: Record | None) -> Record:
            record = record or Record()
            badges = dict.fromkeys([*record.badges, *(badge.id for badge in earned)])
            return Record(tuple(badges), record.bests, record.found_secret or is_secret(run.score.time_s))

        self._save.update(with_badges)
        self._change_tables(
            design.rules, lambda old: _Tables(_with(old.bests, entry, _by_score), _with(old.longest, entry, _by_links))
        )
        return Honours(
            tuple(badge for badge in earned if badge.id not in had),
            new_best=bool(bests) and entry.total > bests[0].total,
            new_longest=bool(longest) and entry.links > longest[0].links,
        )

    def _change_tables(self, rules: int, change: Callable[[_Tables], _Tables]) -> None:
        def in_record(record: Record | None) -> Record:
            record = record or Record()
            return replace(record, bests=change(_Tables(record.bests)).bests)

        if rules in self._tables:
            self._tables[rules].update(lambda old: change(old or _Tables()))
        else:
            self._save.update(in_record)
