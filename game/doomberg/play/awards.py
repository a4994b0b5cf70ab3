"""Doomberg Machine's achievements, and its leaderboards for the longest chain and the best score."""

from dataclasses import dataclass

from game.core.awards import Achievement, Awards, Score
from game.core.rulesets import NEWEST_RULES
from game.core.storage import Storage
from game.core.words import N_, gettext, ngettext
from game.doomberg.play.badge_art import badge_sprite
from game.doomberg.play.progress import BADGES, Badge, Progress, Record
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.play.puzzles.puzzle import MOST_STARS
from game.doomberg.sim.design import SetName


@dataclass(frozen=True)
class Saved:
    record: Record
    stars: dict[str, int]
    """Of every campaign puzzle."""
    most_links: int | None
    best_total: int | None

    @classmethod
    def read(cls, storage: Storage) -> "Saved":
        progress = Progress(storage)
        most_links = max((best.links for best in progress.longest_chains()), default=None)
        best_total = max((best.total for best in progress.bests()), default=None)
        return cls(progress.record(), PuzzleProgress(storage).stars(), most_links, best_total)

    def has_finished(self, act: SetName) -> bool:
        stars = [self.stars[name] for name, puzzle in campaign().items() if puzzle.design().set is act]
        return bool(stars) and all(stars)


def _for_badge(badge: Badge) -> Achievement[Saved]:
    sprite = badge_sprite(badge.id)
    return Achievement(badge.id, badge.title, badge.challenge, sprite, lambda saved: badge.id in saved.record.badges)


def _for_act(act: SetName, title: str, description: str, sprite: str) -> Achievement[Saved]:
    return Achievement(f"act-{act}", title, description, sprite, lambda saved: saved.has_finished(act))


ACHIEVEMENTS: tuple[Achievement[Saved], ...] = (
    *map(_for_badge, BADGES),
    Achievement(
        "secret",
        N_("Ahead of Schedule"),
        N_("Doom within half a second"),
        "doomberg/badge-secret",
        lambda saved: saved.record.found_secret,
        hidden=True,
    ),
    _for_act(SetName.GARDEN, N_("Tea Is Off"), N_("Solve every puzzle in the garden"), "doomberg/pot"),
    _for_act(SetName.KITCHEN, N_("Piece of Cake"), N_("Solve every puzzle in the kitchen"), "doomberg-sets/cake"),
    _for_act(SetName.CASTLE, N_("A Royal Pain"), N_("Solve every puzzle in the castle"), "doomberg-sets/crown"),
    _for_act(
        SetName.FACTORY, N_("Health and Safety"), N_("Solve every puzzle in the factory"), "doomberg-sets/hard-hat"
    ),
    _for_act(SetName.MOON, N_("One Giant Oops"), N_("Solve every puzzle on the moon"), "doomberg-sets/flag"),
    Achievement(
        "all-stars",
        N_("Doctor of Doom"),
        N_("Earn every star in every puzzle"),
        "doomberg/trophy",
        lambda saved: min(saved.stars.values()) == MOST_STARS,
    ),
)


def scores(saved: Saved) -> list[Score]:
    return [
        Score(f"links-r{NEWEST_RULES}", gettext("Longest chain"), saved.most_links, _describe_links),
        Score(f"score-r{NEWEST_RULES}", gettext("Best score"), saved.best_total),
    ]


def _describe_links(count: int) -> str:
    return ngettext("{count} link", "{count} links", count).format(count=count)


AWARDS = Awards(Saved.read, ACHIEVEMENTS, scores)
