"""One use of the screen: the sandbox, a puzzle, or making one. The screen runs the machine; a mode does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.core.words import gettext
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.rules import LONGEST_LIMIT_S
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Scored
from game.doomberg.sim.parts import outline
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.modes.host import Host, Stores
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.pointer_editing import PointerEditing
from game.stage.geometry import Point
from game.stage.input.events import Phase, Pointer

Edits = dict[str, tuple[Callable[[], object], str]]
"""By action: what to do, and how it sounds."""
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
NUDGES = {
    **{f"nudge-{name}": way for name, way in _WAYS.items()},
    **{f"shove-{name}": (10 * dx, 10 * dy) for name, (dx, dy) in _WAYS.items()},
}


class Mode(ABC):
    limit_s = LONGEST_LIMIT_S
    level: str | None = None
    """The campaign puzzle that is open, if one is."""

    def __init__(self, host: Host, stores: Stores, editor: Editor) -> None:
        self.host, self.stores, self.editor = host, stores, editor
        self.editing = editing = PointerEditing(host.field, editor, host.tell)
        self._edits: Edits = {
            "turn-left": (partial(editor.turn, -1), "doomberg/ratchet"),
            "turn-right": (partial(editor.turn, 1), "doomberg/ratchet"),
            "flip": (editor.flip, "doomberg/ratchet"),
            "tighten": (partial(editor.turn, -1), "doomberg/creak"),
            "slacken": (partial(editor.turn, 1), "doomberg/creak"),
            **{action: (partial(editor.nudge, *way), "doomberg/ratchet") for action, way in NUDGES.items()},
            "duplicate": (editor.duplicate, "doomberg/plank"),
            "remove": (lambda: editing.remove(editor.selection or editing.pointed_at()), "doomberg/remove"),
            "select-all": (lambda: editor.select(range(len(editor.parts))), "doomberg/ratchet"),
        }
        """These do nothing during a run."""
        self._rebuilds: Edits = {
            "undo": (editor.undo, "ui/back"),
            "redo": (editor.redo, "ui/toggle"),
            "clear": (self._clear, "doomberg/sweep"),
            **{kind.value: (partial(self._take, kind), "doomberg/ratchet") for kind in Kind},
        }
        """These end a run first."""
        self._carrying: bool | None = None

    @abstractmethod
    def hud_state(self) -> HudState: ...

    @abstractmethod
    def run(self) -> None:
        """The big green button."""

    def judge(self, run: Scored, *, earns: bool) -> Result | str:
        """What is said about a doom, or why it is no win. It is recorded only if it `earns`."""
        return Result.of_machine(run, self.editor.design.set)

    def keep(self) -> None:  # noqa: B027  # the sandbox is kept as the draft
        """Saves the work in progress, if it has changed."""

    def read_afresh(self) -> None:  # noqa: B027  # the maker has no file
        """Opens the level again, if its file has been edited."""

    def targets(self) -> list[Point]:
        """Places on the stage that a controller's hand settles on."""
        return self.editing.targets()

    def present(self, dt: float, pointing: bool) -> None:
        """Draws the stage between runs."""
        self.editing.present(dt, pointing)

    def on_pointer(self, pointer: Pointer) -> None:
        self.editing.on_pointer(pointer)

    def on_action(self, action: str) -> bool:
        if action == "back":
            return not self.host.running and self.editing.let_go()
        if action in self._rebuilds:
            self.host.end_run()
            self.editing.attempt(*self._rebuilds[action])
        elif action in self._edits and not self.host.running:
            self.editing.attempt(*self._edits[action])
        return action in self._rebuilds or action in self._edits

    def carry(self, kind: Kind, pointer: Pointer) -> None:
        """A part being dragged straight out of the tray. A tray that has run out refuses once for each drag."""
        if self._carrying is None:
            self.host.end_run()
            self.editing.attempt(partial(self.editor.take, kind), "")
            self._carrying = self.editor.tool is kind
        if self._carrying:
            self.editing.carry(pointer)
        if pointer.phase is Phase.RELEASE:
            self._carrying = None

    def _take(self, kind: Kind) -> None:
        self.editor.take(None if kind is self.editor.tool else kind)

    def _clear(self) -> None:
        field, loose = self.host.field, self.editor.parts[self.editor.fixed :]
        for part in [part for part in loose if outline(part)][:20]:
            field.effects.dust(part.x, part.y)
        self.host.tell(gettext("Cleared. Undo brings it all back.") if loose else gettext("There is nothing to clear."))
        self.editor.clear()
        field.trails.clear()
