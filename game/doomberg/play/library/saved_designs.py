"""The player's named designs, the draft on the workbench, and designs going in and out as files."""

import hashlib
import re
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from game.core.errors import CutawayError
from game.core.files import read_text
from game.core.shareable import Shareable
from game.core.storage import Save, Storage
from game.core.words import gettext
from game.doomberg.play.library import design_files
from game.doomberg.play.library.shared_item import Parcel, parcels_in_text
from game.doomberg.sim.design import Contraption


@dataclass(frozen=True)
class Draft:
    design: Contraption
    grid: bool = False
    sound: bool = True


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.draft = Save(storage, "doomberg/draft.json", Draft, "cutaway.doomberg-draft", design_files.VERSION)
        self.outbox = storage.folder / "doomberg" / "shared"
        self._name_for_rescue = ""

    def keep_draft(self, draft: Draft, last_kept: Draft) -> None:
        """What a second copy of the game has put on the workbench since `last_kept` is moved to the shelf first."""
        found = self.draft.load()
        if found and found.design.parts and found.design not in (last_kept.design, draft.design):
            self._name_for_rescue = self._name_for_rescue or self.free_name(gettext("Other window"))
            if self.save(replace(found.design, name=self._name_for_rescue)):
                moved = gettext("The other window's machine is under Saves, as “{name}”.")
                self._storage.tell(moved.format(name=self._name_for_rescue))
        self.draft.write(draft)

    def designs(self) -> list[Contraption]:
        """Every saved design, in order of name."""
        files = self._storage.saves_in("doomberg/designs")
        stems = {path.name.partition(".")[0] for path in files if path.name.endswith((".json", ".json.damaged-1"))}
        found = [design for stem in sorted(stems) if (design := self._file(stem).load())]
        return sorted(found, key=lambda design: (design.name.casefold(), design.name))

    def load(self, name: str) -> Contraption | None:
        return self._named(name).load()

    def save(self, design: Contraption) -> bool:
        """Stores it under its name, over any other of that name. Says whether it reached the disk."""
        name = design_files.tidy_name(design.name)
        if not name:
            raise CutawayError(gettext("Give your machine a name first."))
        return self._named(name).write(replace(design, name=name))

    def delete(self, name: str) -> None:
        self._named(name).delete()

    def free_name(self, stem: str = "") -> str:
        stem = stem or gettext("Machine")
        return next(name for number in count(1) if self.load(name := f"{stem} {number}") is None)

    def rescue(self, design: Contraption) -> None:
        """Puts a machine that is about to leave the workbench under Saves, unless it is there already."""
        if design.parts and not any(replace(saved, name=design.name) == design for saved in self.designs()):
            kept = self.adopt(replace(design, name=design.name or self.free_name(gettext("Unsaved"))))
            self._storage.tell(gettext("Your machine is kept under Saves, as “{name}”.").format(name=kept.name))

    def adopt(self, design: Contraption) -> Contraption:
        """Saves somebody else's design under a name that overwrites nothing."""
        stem = design.name or gettext("Untitled")
        for number in count(1):
            suffix = f" {number}" if number > 1 else ""
            design = replace(design, name=stem[: design_files.LONGEST_NAME - len(suffix)].strip() + suffix)
            if self.load(design.name) in (None, design):
                break
        self.save(design)
        return design

    def shareable(self, parcel: Parcel) -> Shareable:
        stem = re.sub(r"[^a-z0-9]+", "-", parcel.content.name.lower()).strip("-") or "machine"
        return Shareable(parcel.code(), parcel.data(), self.outbox / f"doom-{stem}.json")

    def _named(self, name: str) -> Save[Contraption]:
        # A hash makes a safe file name of anything, even where the disk ignores letter case.
        return self._file(hashlib.sha256(name.encode()).hexdigest()[:24], f"“{name}”")

    def _file(self, stem: str, title: str = "") -> Save[Contraption]:
        name = f"doomberg/designs/{stem}.json"
        return Save(self._storage, name, Contraption, design_files.FORMAT, design_files.VERSION, title=title)


def parcels_in_file(path: Path) -> list[Parcel]:
    return parcels_in_text(read_text(path), path.name)
