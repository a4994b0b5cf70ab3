"""What a game offers to everything that needs no window: `sim`, `check`, `levels` and replays."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.core.errors import CutawayError
from game.core.files import Document
from game.core.replay import Replay

Command = TypeVar("Command")
Event = TypeVar("Event")
Snapshot = TypeVar("Snapshot")
Command_contra = TypeVar("Command_contra", contravariant=True)
Event_co = TypeVar("Event_co", covariant=True)
Snapshot_co = TypeVar("Snapshot_co", covariant=True)


class Simulation(Protocol[Command_contra, Event_co, Snapshot_co]):
    """A pure function of setup, seed and commands, advanced one 60 Hz tick at a time."""

    @property
    def finished(self) -> bool:
        """Whether the outcome is settled. Left without commands, every round gets here."""

    def tick(self, commands: Sequence[Command_contra], /) -> Sequence[Event_co]:
        """Advances one tick. It may be called after the finish, so that wreckage can come to rest."""

    def snapshot(self) -> Snapshot_co:
        """A read-only picture of now, for views and bots."""

    def state(self) -> object:
        """Everything that decides the future, as plain data or dataclasses, for the state hash."""

    def outcome(self) -> dict[str, Any]:
        """The game's own fields of a `cutaway sim` line."""


@dataclass(frozen=True)
class Proof:
    """What `cutaway check` found out about one level."""

    subject: str
    faults: tuple[str, ...] = ()


class Rules(ABC, Generic[Command, Event, Snapshot]):
    game: str
    commands: Mapping[str, type[Command]]
    """Each command's name in replay files, which never changes once released."""
    bots: tuple[str, ...] = ()

    @abstractmethod
    def start(self, setup: Mapping[str, Any], seed: int, source: str) -> Simulation[Command, Event, Snapshot]:
        """A fresh simulation, under the setup's ruleset. A bad setup raises a FileError that names `source`."""

    @abstractmethod
    def recognises(self, document: Document) -> bool:
        """Whether this is one of the game's levels, drawings or designs."""

    @abstractmethod
    def replay_of(self, document: Document) -> Replay:
        """The round that a recognised file stands for."""

    @abstractmethod
    def levels(self) -> list[str]:
        """Level names in campaign order, without the game's prefix."""

    @abstractmethod
    def check(self, document: Document) -> Proof:
        """Validates and proves a recognised file."""

    @abstractmethod
    def check_shipped(self) -> Iterator[Proof]:
        """Validates and proves every level that comes with the game."""

    def document_in_code(self, text: str) -> Document | None:
        """The file that this game's share code stands for, if there is one anywhere in the text."""
        return None

    def validate(self, document: Document) -> None:
        """Raises a FileError unless the game's screen can open a recognised file."""
        replay = self.replay_of(document)
        self.start(replay.setup, replay.seed, document.source)

    def fields_at(self, snapshot: Snapshot) -> dict[str, Any]:
        """What `cutaway sim --at` adds to its line."""
        return {}

    def has_level(self, name: str) -> bool:
        return name in self.levels()

    def bot_replay(
        self, level: str, bot: str, seed: int, *, little: bool = False, master: bool = False, plumbers: int = 1
    ) -> Replay:
        """The round that one of `bots` plays on a level, given by name or as a file's path."""
        raise CutawayError(f"--bot: {self.game} has no bots")
