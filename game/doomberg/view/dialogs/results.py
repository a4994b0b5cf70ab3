"""What the strip and the card say after a doom: a machine's score, or how a puzzle went."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.words import N_, gettext, grouped, ngettext
from game.doomberg.play.progress import Honours
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.play.story import story_sentences
from game.doomberg.sim.design import SetName
from game.doomberg.sim.events import Scored
from game.doomberg.sim.score import SUCCESS, Score
from game.doomberg.view.sets import SETS
from game.stage.colours import BLUE, GREEN, ORANGE, PURPLE, RED

VERDICTS = (N_("Good job!"), N_("Excellent!"), N_("Perfect!"))
_NO_HONOURS = Honours()


class ScoreRow(NamedTuple):
    label: str
    detail: str
    value: str
    colour: str


class ResultButton(NamedTuple):
    name: str
    action: str
    label: str
    icon: str


SAVE = ResultButton("save", "saves", N_("Save"), "ui/folder")
AGAIN = ResultButton("try-again", "reset", N_("Try again"), "ui/replay")
NEXT = ResultButton("next", "next", N_("Next"), "ui/next")
TO_MAP = ResultButton("to-map", "puzzles", N_("Puzzles"), "doomberg/jigsaw")
SHARE = ResultButton("share-puzzle", "share", N_("Share"), "doomberg/letter")


def _combo(score: Score) -> ScoreRow:
    return ScoreRow(
        gettext("Combo"),
        ngettext("{count} collision", "{count} collisions", score.collisions).format(count=score.collisions),
        f"× {float(score.combo):g}",
        RED,
    )


def _telling(run: Scored, set_name: SetName) -> tuple[tuple[str, ...], int, str]:
    """The story, its links, and a caption for the photograph."""
    epitaphs = SETS[set_name].pastime.epitaphs
    epitaph = epitaphs[0 if run.score.stars == 3 else run.score.total % len(epitaphs)]
    return tuple(story_sentences(run)), run.links, gettext(epitaph)


@dataclass(frozen=True)
class Result:
    heading: str
    score: Score
    rows: tuple[ScoreRow, ...]
    stars: int
    verdict: str
    choices: tuple[ResultButton, ResultButton]
    """The second is the green one."""
    story: tuple[str, ...]
    links: int
    epitaph: str
    honours: Honours = field(default_factory=Honours)
    challenge: int | None = None

    @classmethod
    def of_machine(
        cls, run: Scored, set_name: SetName, honours: Honours = _NO_HONOURS, challenge: int | None = None
    ) -> "Result":
        score = run.score
        rows = (
            ScoreRow(gettext("Success"), "", grouped(SUCCESS), GREEN),
            ScoreRow(
                gettext("Efficiency"),
                ngettext("{count} part", "{count} parts", score.parts).format(count=score.parts),
                f"+{score.efficiency}",
                BLUE,
            ),
            ScoreRow(
                gettext("Speed"),
                gettext("{seconds:.2f} seconds").format(seconds=score.time_s),
                f"+{score.speed}",
                ORANGE,
            ),
            ScoreRow(
                gettext("Variety"),
                ngettext("{count} kind", "{count} kinds", score.kinds).format(count=score.kinds),
                f"+{score.variety}",
                PURPLE,
            ),
            _combo(score),
        )
        return cls(
            gettext("DOOMED!"),
            score,
            rows,
            score.stars,
            gettext(VERDICTS[score.stars - 1]),
            (SAVE, AGAIN),
            *_telling(run, set_name),
            honours,
            challenge,
        )

    @classmethod
    def of_puzzle(
        cls, run: Scored, puzzle: Puzzle, used: int, hints: int, best: int, challenge: int | None, onward: ResultButton
    ) -> "Result":
        """`best` is the best score before this one, or 0."""
        score, over = run.score, used - puzzle.par
        rows = (
            ScoreRow(gettext("Parts"), gettext("par is {par}").format(par=puzzle.par), str(used), GREEN),
            ScoreRow(gettext("Hints"), gettext("they are free"), str(hints), BLUE),
            ScoreRow(gettext("Your record"), "", grouped(best) if best else gettext("none yet"), PURPLE),
            ScoreRow(
                gettext("Points"),
                gettext("in {seconds:.2f} seconds").format(seconds=score.time_s),
                grouped(score.points),
                ORANGE,
            ),
            _combo(score),
        )
        verdict = gettext("Under par!") if over else gettext("On par!")
        if over > 0:
            verdict = gettext("{count} over par").format(count=over)
        honours = Honours(new_best=0 < best < score.total)
        telling = _telling(run, puzzle.set)
        return cls(
            gettext("SOLVED!"), score, rows, puzzle.stars(used), verdict, (AGAIN, onward), *telling, honours, challenge
        )

    @property
    def against_maker(self) -> str:
        if self.challenge is None:
            return ""
        lead = self.score.total - self.challenge
        if lead == 0:
            return gettext("Level with its maker")
        words = gettext("Maker beaten by {points:,}!") if lead > 0 else gettext("{points:,} behind its maker")
        return words.format(points=abs(lead))
