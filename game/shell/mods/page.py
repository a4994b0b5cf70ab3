"""The Mods page of Settings. It follows the mods folder, so whatever is put there or edited shows by itself."""

import subprocess
from collections.abc import Callable
from functools import partial

from game.core.desktop import our_command
from game.core.errors import FileError
from game.core.job import Job
from game.core.mods.contents import warnings_about
from game.core.mods.library import Mod
from game.core.words import gettext
from game.shell.mods.active import ActiveMods
from game.shell.mods.add_dialog import AddModDialog
from game.shell.mods.row import PITCH_PX, ModRow, RowActions, RowState
from game.stage.colours import PALE_GREEN
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.stage import Stage
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import tell
from game.stage.widgets.file_dialogs import show_file

_ROWS = 4
_FIRST_ROW_Y, _BUTTONS_Y = -112, 246
_SCAN_EVERY_S, _SCAN_SLICE_S = 1.0, 0.03
_MOST_TOLD = 6


class ModsPage(Canvas):
    def __init__(
        self, parent: Layer, stage: Stage, active: ActiveMods, publish: Callable[[Mod], object] | None
    ) -> None:
        super().__init__(parent)
        self._stage, self._overlay = stage, stage.overlay
        self._active, self._library = active, active.library
        self._publish = publish
        self._first = 0
        self._shown: list[RowState] = []
        self._warnings: dict[str, tuple[str, ...]] = {}
        self._scan: Job[None] | None = None
        self._since_scan_s = _SCAN_EVERY_S
        self._lab: subprocess.Popen[bytes] | None = None
        self._adding: AddModDialog | None = None
        self._rows, self._count = Canvas(self), Canvas(self)
        for name, x, face, act in (
            ("add", -324, Face(176, 54, gettext("Add"), "ui/plus", PALE_GREEN, tilt_degrees=-1.2), self._ask_for_mod),
            ("folder", -116, Face(212, 54, gettext("Open folder"), "ui/folder", tilt_degrees=1), self._show_folder),
            ("lab", 106, Face(204, 54, gettext("Open the lab"), tilt_degrees=-1), partial(self._open_lab, None)),
        ):
            Button(self, f"mods-{name}", x, _BUTTONS_Y, face, act)
        self._turners = [
            Button(
                self,
                f"mods-{name}",
                324 + 62 * step,
                _BUTTONS_Y,
                Face(48, 48, icon=f"ui/{name}", icon_scale=0.8, line=3),
                partial(self._turn, step),
            )
            for step, name in ((-1, "back"), (1, "next"))
        ]

    def animate(self, dt: float) -> None:
        self._since_scan_s += dt
        busy = self._adding is not None and self._adding.parent is not None
        if self._scan is None and self._since_scan_s >= _SCAN_EVERY_S and not (busy or self.context.input.down):
            self._scan = Job(self._look)
        if self._scan and self._scan.run_for(_SCAN_SLICE_S):
            self._scan.result()
            self._scan, self._since_scan_s = None, 0.0
            self.context.later(self._refresh)

    def remove(self) -> None:
        self._stop_scan()
        super().remove()

    def _stop_scan(self) -> None:
        if self._scan:
            self._scan.cancel()
            self._scan = None

    def _look(self) -> None:
        self._library.scan()
        self._warnings = {mod.id: _warnings_of(mod) for mod in self._library.mods[self._first : self._first + _ROWS]}

    def _refresh(self) -> None:
        self._active.apply(self._stage)
        if not self._is_open():  # a change of language has made the menu again
            return
        mods = self._library.mods
        pages = max(1, -(-len(mods) // _ROWS))
        self._first = min(self._first, (pages - 1) * _ROWS)
        states = [self._state(mod, mods) for mod in mods[self._first : self._first + _ROWS]]
        if states != self._shown:
            were_on = {state.mod.id: state.on for state in self._shown}
            self._shown = states
            self._rows.remove()
            self._rows = Canvas(self)
            for place, state in enumerate(states):
                row = ModRow(self._rows, state, self._actions(state), was_on=were_on.get(state.mod.id, state.on))
                row.place(0, _FIRST_ROW_Y + place * PITCH_PX)
        page = self._first // _ROWS + 1
        for button, enabled in zip(self._turners, (page > 1, page < pages), strict=True):
            button.visible = pages > 1
            button.change(enabled=enabled)
        if self._count.cleared_for(page, pages) and pages > 1:
            self._count.text(f"{page} / {pages}", 324, _BUTTONS_Y, Style(24), fit=66)

    def _is_open(self) -> bool:
        return self in self._overlay.shown()

    def _state(self, mod: Mod, mods: list[Mod]) -> RowState:
        on = self._library.is_on(mod)
        above = self._active.hidden_by(mod) if on else None
        warnings = self._warnings.get(mod.id, ())
        return RowState(mod, on, warnings, above.manifest.name if above else "", mod is mods[0], mod is mods[-1])

    def _actions(self, state: RowState) -> RowActions:
        mod = state.mod
        return RowActions(
            switch=lambda: self._change(lambda: self._library.switch(mod, not state.on)),
            move=lambda step: self._change(lambda: self._library.move(mod, step), follow=mod),
            edit=partial(self._open_lab, mod),
            publish=partial(self._publish, mod) if self._publish and self._library.is_players(mod) else None,
            explain=lambda: tell(
                self._overlay, mod.manifest.name, mod.problem or "\n".join(state.warnings[:_MOST_TOLD])
            ),
        )

    def _change(self, change: Callable[[], object], follow: Mod | None = None) -> None:
        change()
        if follow and follow.id in (ids := [mod.id for mod in self._library.mods]):
            self._first = ids.index(follow.id) // _ROWS * _ROWS
        self._since_scan_s = _SCAN_EVERY_S
        self._refresh()

    def _turn(self, step: int) -> None:
        self._change(lambda: setattr(self, "_first", max(0, self._first + step * _ROWS)))

    def _ask_for_mod(self) -> None:
        self._stop_scan()
        self._adding = AddModDialog(self._overlay, self._library, lambda mod: self._change(lambda: None, follow=mod))

    def _show_folder(self) -> None:
        try:
            self._library.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._overlay.notices.tell(str(FileError(self._library.folder, (error.strerror or "").lower())))
        else:
            show_file(self, self._library.folder)

    def _open_lab(self, mod: Mod | None) -> None:
        """In a process of its own, so that whatever an artist tries there leaves the game and its saves alone."""
        if self._lab and self._lab.poll() is None:
            self._overlay.notices.tell(gettext("The lab is already open, in another window."))
            return
        try:
            folder = self._library.editable(mod)
        except FileError as error:
            self._overlay.notices.tell(str(error))
            return
        self._lab = subprocess.Popen(our_command("lab", "--data", str(folder)), stdin=subprocess.DEVNULL)
        self._overlay.notices.tell(
            gettext("The lab is opening in a window of its own, on {folder}").format(folder=folder)
        )
        self._since_scan_s = _SCAN_EVERY_S


def _warnings_of(mod: Mod) -> tuple[str, ...]:
    try:
        return tuple(warnings_about(mod.root)) if mod.root and not mod.source.ours else ()
    except FileError:  # it changed as we looked
        return ()
