"""What the card says after a doom: a machine's score, or how a puzzle went."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.doomberg.play.progress import Honours
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.score import SUCCESS, Score
from game.stage.colours import BLUE, GREEN, ORANGE, PURPLE, RED

VERDICTS = ("Good job!", "Excellent!", "Perfect!")
_NO_HONOURS = Honours()


class Row(NamedTuple):
    label: str
    detail: str
    value: str
    colour: str


class Choice(NamedTuple):
    name: str
    action: str
    label: str
    icon: str


SAVE = Choice("save", "saves", "Save", "ui/folder")
AGAIN = Choice("try-again", "reset", "Try again", "ui/replay")
NEXT = Choice("next", "next", "Next", "ui/next")
TO_MAP = Choice("to-map", "puzzles", "Puzzles", "doomberg/jigsaw")
SHARE = Choice("share-puzzle", "share", "Share", "doomberg/letter")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _combo(score: Score) -> Row:
    return Row("Combo", _counted(score.collisions, "collision"), f"× {float(score.combo):g}", RED)


@dataclass(frozen=True)
class Result:
    heading: str
    score: Score
    rows: tuple[Row, ...]
    stars: int
    verdict: str
    choices: tuple[Choice, Choice]
    """The second is the green one."""
    honours: Honours = field(default_factory=Honours)
    challenge: int | None = None

    @classmethod
    def of_machine(cls, score: Score, honours: Honours = _NO_HONOURS, challenge: int | None = None) -> "Result":
        rows = (
            Row("Success", "", f"{SUCCESS:,}", GREEN),
            Row("Efficiency", _counted(score.parts, "part"), f"+{score.efficiency}", BLUE),
            Row("Speed", f"{score.time_s:.2f} seconds", f"+{score.speed}", ORANGE),
            Row("Variety", _counted(score.kinds, "kind"), f"+{score.variety}", PURPLE),
            _combo(score),
        )
        return cls("DOOMED!", score, rows, score.stars, VERDICTS[score.stars - 1], (SAVE, AGAIN), honours, challenge)

    @classmethod
    def of_puzzle(
        cls, score: Score, puzzle: Puzzle, used: int, hints: int, best: int, challenge: int | None, onward: Choice
    ) -> "Result":
        """`best` is the best score before this one, or 0."""
        over = used - puzzle.par
        rows = (
            Row("Parts", f"par is {puzzle.par}", str(used), GREEN),
            Row("Hints", "they are free", str(hints), BLUE),
            Row("Your record", "", f"{best:,}" if best else "none yet", PURPLE),
            Row("Points", f"in {score.time_s:.2f} seconds", f"{score.points:,}", ORANGE),
            _combo(score),
        )
        verdict = f"{over} over par" if over > 0 else "Under par!" if over else "On par!"
        honours = Honours(new_best=0 < best < score.total)
        return cls("SOLVED!", score, rows, puzzle.stars(used), verdict, (AGAIN, onward), honours, challenge)

    @property
    def against_maker(self) -> str:
        if self.challenge is None:
            return ""
        lead = self.score.total - self.challenge
        if lead == 0:
            return "Level with its maker"
        return f"Maker beaten by {lead:,}!" if lead > 0 else f"{-lead:,} behind its maker"
