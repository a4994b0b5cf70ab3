"""The shifts that one profile has left midway, as replays: one for each shift, so that starting another loses none."""

from dataclasses import replace

from game.bruce.play.campaign import DAILY, campaign, name_before_revision
from game.bruce.play.rules import RULES, BruceRound
from game.bruce.play.setups import Setup, level_in, read_setup
from game.bruce.sim.modes import Mode
from game.core import replay
from game.core.errors import FileError
from game.core.replay import Replay
from game.core.round import Round
from game.core.storage import Save, Storage
from game.core.words import gettext


class UnfinishedShifts:
    """The last one left is in `unfinished-N.json`. When another takes its place, it moves to a file of its own.

    Each is known by its shift's name, or by `DAILY`, and by its mode: the map resumes only the chosen mode's.
    """

    def __init__(self, storage: Storage, number: int) -> None:
        self._storage, self._stem = storage, f"unfinished-{number}"
        self._last = self._save_named(self._stem)

    def last(self) -> str | None:
        left = self._load(self._last)
        return _name_in(read_setup(left.setup)) if left else None

    def names(self, mode: Mode) -> list[str]:
        """Found without playing any of them."""
        files = {path.stem for path in self._storage.saves_in("bruce")}
        last = self._load(self._last)
        slots = {name: _slot(name, mode) for name in (*campaign().names, DAILY)}
        return [name for name, slot in slots.items() if f"{self._stem}-{slot}" in files or slot == _slot_of(last)]

    def keep(self, played: BruceRound) -> None:
        left = played.replay()
        slot, last = _slot_of(left), self._load(self._last)
        displaced = _slot_of(last)
        if last and displaced != slot:
            self._save_for(displaced).write(last)
        self._last.write(left)

    def resume(self, name: str | None, mode: Mode) -> BruceRound | None:
        """Played up to where it was left. With no name, the last one left."""
        save, left = self._last, self._load(self._last)
        if name and _slot_of(left) != _slot(name, mode):
            save = self._save_for(_slot(name, mode))
            left = self._load(save)
        if not left:
            return None
        try:
            played = Round.of(RULES, left, save.path.name)
        except FileError as error:
            self._cannot_resume(error)
            return None
        played.run()
        played.take_over()
        return None if played.over else played

    def forget(self, name: str, mode: Mode) -> None:
        if _slot_of(self._load(self._last)) == _slot(name, mode):
            self._last.delete()
        self._save_for(_slot(name, mode)).delete()

    def _load(self, save: Save[Replay]) -> Replay | None:
        """The first release did not write down which shift it was, so that is worked out here."""
        if not (left := save.load()):
            return None
        try:
            setup = read_setup(left.setup, save.path.name)
            if setup.shift in campaign().names:
                return left
            return replace(left, setup={**left.setup, "shift": name_before_revision(level_in(setup, save.path.name))})
        except FileError as error:
            self._cannot_resume(error)
            return None

    def _cannot_resume(self, error: FileError) -> None:
        self._storage.tell(gettext("The shift left midway cannot be resumed: {cause}.").format(cause=error))

    def _save_for(self, slot: str | None) -> Save[Replay]:
        return self._save_named(f"{self._stem}-{slot}")

    def _save_named(self, stem: str) -> Save[Replay]:
        return Save(self._storage, f"bruce/{stem}.json", Replay, replay.FORMAT, replay.VERSION)


def _name_in(setup: Setup) -> str:
    return DAILY if setup.daily else setup.shift or ""


def _slot(name: str, mode: Mode) -> str:
    return f"{name}-{mode}"


def _slot_of(left: Replay | None) -> str | None:
    setup = read_setup(left.setup) if left else None
    return _slot(_name_in(setup), setup.mode) if setup else None
