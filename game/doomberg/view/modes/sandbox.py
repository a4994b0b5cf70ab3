"""The sandbox: every part, as many as wanted, with saves, ideas, badges and friends' challenges."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.words import N_, gettext
from game.doomberg.play.designs import SET_LABELS, is_classic, kinds_for, on_set, under_newest_rules
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.examples import Example, examples
from game.doomberg.play.library.shared_item import Parcel
from game.doomberg.play.progress import Honours
from game.doomberg.sim.design import MOST_PARTS, Contraption, SetName
from game.doomberg.sim.events import Scored
from game.doomberg.view.dialogs.gallery import IdeasDialog, name_of
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.dialogs.saves import SavesDialog
from game.doomberg.view.dialogs.sets import SetsDialog
from game.doomberg.view.dialogs.trophies import TrophyDialog
from game.doomberg.view.modes.host import Host, Stores
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.mode import Mode

_BUTTONS = ("undo", "redo", "badges", "make", "ideas", "grid", "saves", "sets")
_TO_START = N_("Pick a part, and build something to doom the NPC!")
_TO_GO_ON = N_("Drag a part to move it. Press RUN when it is ready!")


class SandboxMode(Mode):
    def __init__(self, host: Host, stores: Stores, design: Contraption) -> None:
        super().__init__(host, stores, Editor(design))
        self._challenges = self.stores.puzzles.challenges()
        self._own = design
        self._borrowed: Contraption | None = None
        self._example: tuple[str, Example] | None = None
        """The level name of the example that was opened last, and how its file read then."""

    @property
    def challenge(self) -> int | None:
        """The score that came with the open machine. It stays while the player tinkers to beat it."""
        return self._challenges.get(self.editor.design.name)

    def own_design(self) -> Contraption:
        """For the draft. A design that was opened for the player takes its place only once they change it."""
        if self.editor.design != self._borrowed:
            if self._borrowed:
                self._rescue_own()
            self._own, self._borrowed = self.editor.design, None
        return self._own

    def hud_state(self) -> HudState:
        design, challenge = self.editor.design, self.challenge
        tally = gettext("{set}  ·  Parts {count} / {most}")
        subtitle = tally.format(set=gettext(SET_LABELS[design.set]), count=len(design.parts), most=MOST_PARTS)
        return HudState(
            design.name if challenge else gettext("DOOMBERG MACHINE"),
            "sandbox",
            _BUTTONS,
            tuple((kind, None) for kind in kinds_for(design)),
            "",
            gettext(_TO_GO_ON if design.parts else _TO_START),
            design.set,
            gettext("Challenge: beat its maker's {score:,}").format(score=challenge) if challenge else subtitle,
            classic=is_classic(design),
        )

    def run(self) -> None:
        if self.editor.parts:
            self.host.run(earns=all(example.design.parts != self.editor.parts for example in examples().values()))
        else:
            self.host.refuse(gettext("Nothing to run: the NPC is safe and sound. Place a part first."))

    def judge(self, run: Scored, *, earns: bool) -> Result:
        honours = self.stores.progress.add(self.editor.design, run) if earns else Honours()
        return Result.of_machine(run, self.editor.design.set, honours, self.challenge)

    def on_action(self, action: str) -> bool:
        host = self.host
        if action == "saves":
            SavesDialog(
                host.root,
                self.stores.designs,
                self.editor,
                self.load,
                host.ask_to_import,
                self.stores.progress.rename,
                self._forget_challenge,
            )
        elif action == "ideas":
            IdeasDialog(host.root, self.load)
        elif action == "badges":
            TrophyDialog(host.root, self.stores.progress, self.load)
        elif action == "sets":
            SetsDialog(host.root, self.editor.design.set, self._move_to)
        elif action == "modernise" and is_classic(self.editor.design):
            self._modernise()
        else:
            return super().on_action(action)
        self.editing.put_down()
        return True

    def load(self, design: Contraption) -> None:
        self.host.end_run()
        if self.own_design() != design:
            self._rescue_own()
        self._own, self._borrowed = design, None
        self._open(design)
        self.host.field.bring_on(len(design.parts))
        loaded = gettext("Loaded “{name}”. Undo brings back what was here.").format(name=name_of(design))
        self.host.tell(loaded if design.name else "")

    def borrow(self, design: Contraption) -> None:
        self.own_design()
        self._open(design)
        self._borrowed = design

    def show_example(self, level: str) -> None:
        self.borrow(examples()[level].design)
        self._example = (level, examples()[level])
        self.host.tell(gettext(examples()[level].lesson))

    def read_afresh(self) -> None:
        if self._example:
            level, opened = self._example
            if examples().get(level, opened) != opened:
                self.show_example(level)
                self.host.field.bring_on(len(self.editor.parts))

    def adopt(self, parcels: Sequence[Parcel]) -> list[Contraption]:
        """Saves friends' machines, each with its score as a challenge."""
        kept = []
        for parcel in parcels:
            if isinstance(parcel.content, Contraption):
                kept.append(design := self.stores.designs.adopt(parcel.content))
                if parcel.claimed is not None:
                    self._set_challenge(design.name, parcel.claimed)
        return kept

    def _move_to(self, set_name: SetName) -> None:
        self.host.end_run()
        if is_classic(self.editor.design):
            self._modernise()
        self.editor.load(on_set(self.editor.design, set_name))
        self.host.field.bring_on(0)
        self.host.root.context.mixer.play("ui/whoosh")

    def _modernise(self) -> None:
        """The classic machine stays under Saves, as it was."""
        classic = self.editor.design
        name = self.stores.designs.free_name(classic.name) if classic.name else ""
        self.load(replace(under_newest_rules(classic), name=name))
        self.host.tell(
            gettext(
                "This copy has every part, but new physics, so it may end differently. Undo brings back the original."
            )
        )

    def _rescue_own(self) -> None:
        if all(example.design != self._own for example in examples().values()):
            self.stores.designs.rescue(self._own)

    def _open(self, design: Contraption) -> None:
        self.editor.load(design)
        self._example = next(((level, shown) for level, shown in examples().items() if shown.design == design), None)

    def _forget_challenge(self, name: str) -> None:
        self._set_challenge(name, None)

    def _set_challenge(self, name: str, score: int | None) -> None:
        self.stores.puzzles.set_challenge(name, score)
        self._challenges = self.stores.puzzles.challenges()
