"""One measured number, with the baseline and the target that it is judged by."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    """The target: a multiple of the baseline if there is one, else in `unit`."""
    baseline: float | None = None
    against: str = ""
    """What the baseline is."""

    @property
    def score(self) -> float:
        return self.value / self.baseline if self.baseline else self.value

    @property
    def met(self) -> bool | None:
        return None if self.most is None else self.score <= self.most

    def as_data(self) -> dict[str, Any]:
        return {**asdict(self), "ratio": self.score if self.baseline else None, "met": self.met}

    def row(self) -> str:
        measured = f"{self.name:<38}{self.value:>9.2f} {self.unit:<5}"
        if self.baseline:
            measured += f"{self.score:5.2f}x {self.against} ({self.baseline:.2f})"
        if self.most is None:
            return measured
        target = f"at most {self.most:g}{'x' if self.baseline else ' ' + self.unit}"
        return f"{measured:<98} {target:<16}{'met' if self.met else 'MISSED'}"
