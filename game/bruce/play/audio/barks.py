"""The bark sheet: what Bruce can say, and which recording stands for each line."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from game.core.files import read_document
from game.core.paths import cached_data, data_path

Take = Literal["hushed", "calm", "excited", "ecstatic", "heckler"]
MOODS: tuple[Take, ...] = ("calm", "excited", "ecstatic")
"""The takes that the chaos chooses between, in rising order of delight."""
Speaker = Literal["bruce", "apprentice", "heckler", "granny", "neighbour", "critic", "sweeper", "doll"]


@dataclass(frozen=True)
class Bark:
    picture: str
    priority: Annotated[int, Meta(ge=1, le=9)]
    cool_down_s: Annotated[float, Meta(ge=0)]
    takes: Annotated[tuple[Take, ...], Meta(min_length=1)]
    lines: Annotated[tuple[str, ...], Meta(min_length=1)]
    speaker: Speaker = "bruce"


@dataclass(frozen=True)
class Recording:
    bark: str
    line: int
    """Counted from 1."""
    take: Take | None
    """None suits any mood."""
    path: Path


@dataclass(frozen=True)
class _Sheet:
    barks: dict[str, Bark]


@cached_data
def bark_sheet() -> dict[str, Bark]:
    document = read_document(data_path("assets/voice/barks.toml"))
    return document.decode(_Sheet, "cutaway.barks", 1, warn_of_typos=True).barks


def shipped_recordings(name: str) -> Iterator[Recording]:
    bark = bark_sheet()[name]
    for line in range(1, len(bark.lines) + 1):
        for take in bark.takes:
            yield Recording(name, line, take, data_path(f"assets/voice/{name}-{line}-{take}.ogg"))


def words_of(recording: Recording) -> str:
    """A voice pack may have more lines than the sheet. Those are subtitled with the first."""
    lines = bark_sheet()[recording.bark].lines
    return lines[recording.line - 1 if recording.line <= len(lines) else 0]
