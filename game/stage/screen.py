"""What the stage runs: a screen. What the shell opens: a game's screen, and its diorama in the hub."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from game.core.files import Document
from game.core.round import Round
from game.core.storage import Storage
from game.stage.base_screen import BaseScreen
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.stage import Stage


class Screen(BaseScreen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.scene)
        self.stage = stage


@dataclass(frozen=True)
class MenuChoice:
    """A game's own picture button in the pause menu."""

    name: str
    label: str
    icon: str
    choose: Callable[[], object]


class Shell(Protocol):
    """What a game may ask of the program round it."""

    storage: Storage

    def pause(self) -> None:
        """Opens the pause menu, which leads back to the hub."""

    def to_hub(self) -> None: ...

    def ask_to_import(self) -> None:
        """Opens the Import dialog. What the player brings goes to `receive`, in the game that it belongs to."""

    def rewatch(self) -> None:
        """Plays the last run again, with a scrubber, and comes back to the game as it was."""


class GameScreen(Screen, ABC):
    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage)
        self.shell = shell
        self.round: Round[Any, Any, Any] | None = None
        """The round in play, if there is one. The shell saves it as a replay when it is over."""

    @property
    def under_way(self) -> bool:
        """Whether enough has happened in `round` for it to count as the last run."""
        return bool(self.round and self.round.ticks)

    @abstractmethod
    def open(self, level: str | None) -> None:
        """Starts at a level, by its bare name, or wherever a player coming from the hub expects."""

    @abstractmethod
    def open_file(self, document: Document) -> None:
        """Starts with a player's drawing, design or level."""

    def receive(self, document: Document) -> None:
        """Opens what the player has just imported, in mid-play."""
        self.open_file(document)

    @abstractmethod
    def watch(self, played: Round[Any, Any, Any]) -> None:
        """Starts by showing a round that plays itself from a replay. It earns no records."""

    @abstractmethod
    def restart(self) -> None:
        """Starts the same level again, reading it afresh: for the pause menu, and when a level file is edited."""

    def keep_work(self) -> None:
        """Saves what is in progress, and changes nothing in view. It is called every few seconds, and on pause."""

    def close(self) -> None:
        self.keep_work()

    def jump(self, past: Sequence[Any]) -> None:
        """The watched `round` now stands at another moment, earlier or later, by which the `past` events had happened.

        Clear particles, trails and cards, and restore what those events leave behind, in silence.
        A game overrides this to keep its scenery, since it is called for each frame of a scrub.
        """
        if self.round:
            self.watch(self.round)

    def film(self) -> None:
        """The watched round is being made into a GIF: hide the buttons, and whatever else is no part of the show."""

    def menu(self) -> Sequence[MenuChoice]:
        return ()


@dataclass(frozen=True)
class Collection:
    """How many of one kind of prize the player has, for a tag on the game's shoebox."""

    sprite: str
    won: int
    most: int


class Diorama(Canvas):
    """A game's living picture in its shoebox. It draws in `OPENING`, and moves in `animate`."""

    OPENING = Rect(0, 0, 340, 292)
    DEPTH_PX = 38
    sheets: ClassVar[tuple[str, ...]] = ()
    models_shown: ClassVar[tuple[str, ...]] = ()
    """The art that it draws, which the hub starts reading before it sets up any box."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.excited = False
        """Whether the pointer is over it."""

    def prepare_game(self) -> None:
        """The hub is in view and the player is choosing: `prefetch` what the game's first screen draws."""

    def show_progress(self, storage: Storage) -> Sequence[Collection]:
        """Dresses the picture in what the player has earned, and says how much that is.

        It is called once the hub is in view. Import the game's saves here, or they would slow every launch.
        """
        return ()

    def walls(self, canvas: Canvas, side: str, floor: str) -> None:
        """Draws the box's inner left wall and floor."""
        back, (_, _, right, bottom) = self.DEPTH_PX, self.OPENING
        rise = back * 0.72
        canvas.shape([(0, 0), (back, -rise), (back, bottom - rise), (0, bottom)], side, 1.4)
        canvas.shape([(0, bottom), (back, bottom - rise), (right + back, bottom - rise), (right, bottom)], floor, 1.4)
