"""The score card's arithmetic, done in fractions so that a half always rounds up."""

import math
from dataclasses import dataclass
from fractions import Fraction

from game.core.clock import TICKS_PER_SECOND

SUCCESS = 1000
FULL_BONUS = 500
COST_OF_A_PART = 20
COST_OF_A_SECOND = 50
WORTH_OF_A_KIND = 100
KINDS_THAT_COUNT = 6
COMBO_STARTS, COMBO_PEAKS = 5, 15
FIRST_COMBO, COMBO_STEP = Fraction(11, 10), Fraction(1, 20)
STAR_TOTALS = (0, 2000, 2800)


def _round_half_up(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


@dataclass(frozen=True)
class Score:
    parts: int
    kinds: int
    doom_ticks: int
    collisions: int

    @property
    def time_s(self) -> float:
        return self.doom_ticks / TICKS_PER_SECOND

    @property
    def efficiency(self) -> int:
        return max(0, FULL_BONUS - (self.parts - 1) * COST_OF_A_PART)

    @property
    def speed(self) -> int:
        return max(0, _round_half_up(FULL_BONUS - Fraction(self.doom_ticks * COST_OF_A_SECOND, TICKS_PER_SECOND)))

    @property
    def variety(self) -> int:
        return min(self.kinds, KINDS_THAT_COUNT) * WORTH_OF_A_KIND

    @property
    def combo(self) -> Fraction:
        if self.collisions < COMBO_STARTS:
            return Fraction(1)
        return FIRST_COMBO + (min(self.collisions, COMBO_PEAKS) - COMBO_STARTS) * COMBO_STEP

    @property
    def points(self) -> int:
        """Before the combo."""
        return SUCCESS + self.efficiency + self.speed + self.variety

    @property
    def total(self) -> int:
        return _round_half_up(self.points * self.combo)

    @property
    def stars(self) -> int:
        return sum(self.total >= needed for needed in STAR_TOTALS)
