"""The lab: it runs the game's frames, and between them does whatever the artist has asked for."""

import io
import itertools
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import data_roots, home, overlay
from game.core.storage import write_bytes
from game.core.words import gettext, ngettext
from game.lab import starter
from game.lab.chooser import Chooser
from game.lab.costs import Costs
from game.lab.desk import Desk
from game.lab.easel import Easel
from game.lab.inspector import Inspector
from game.lab.mod_dialog import ModDialog
from game.lab.panel import PANEL_PX, Panel
from game.lab.subject import Subject, find_subject, level_subject
from game.lab.timeline import Timeline
from game.lab.transport import STRIP_PX, Transport
from game.lab.typing_dialog import TypingDialog
from game.lab.wipe import Wipe
from game.lab.workspace import Workspace
from game.shell.app import App
from game.stage.geometry import PAGE
from game.stage.listener import StageListener
from game.stage.reload.live import LiveFiles
from game.stage.render.canvas import Canvas
from game.stage.shaders.library import POST
from game.stage.shaders.uniforms import Numbers
from game.stage.widgets.file_dialogs import show_file, tell_of_file
from game.stage.widgets.working import work_then

WINDOW_PX = (round(PAGE.width + PANEL_PX), round(PAGE.height + STRIP_PX))
"""At this size the game is shown pixel for pixel as at 1280x720."""
_SMOOTH_REWIND_S = 0.2
"""A rewind that takes longer than this waits until the hand on the ruler has been still for as long."""


class Lab(StageListener):
    def __init__(self, app: App, subject: Subject, workspace: Workspace | None = None) -> None:
        self._workspace = workspace or Workspace()
        self._app, self.stage = app, app.stage
        self._shaders = self.stage.context.shaders
        self._errands: list[Callable[[], object]] = []
        self._still_s, self._wanted = 0.0, 0
        self._stalled_at = 0
        self.stage.listen(self)
        self.can_fill = self._lacks_shaders()
        self.live = LiveFiles(self.stage)
        if subject.file:
            self.live.follow(subject.file, lambda: self._errands.append(partial(self._restart, [])))
        self.live.restart = lambda saved: self._errands.append(partial(self._restart, saved))
        self.timeline, self.easel = Timeline(app, subject), Easel(self.stage)
        self.costs = Costs(self.stage, self.easel)
        self._desk = Desk(self)
        self.wipe = Wipe(self._desk, self.easel, self.stage.context)
        self._panels = Canvas(self._desk)
        self._transport, self.panel = Transport(self._panels, self), Panel(self._panels, self)
        self.stage.set_margin(PANEL_PX, STRIP_PX)
        self._errands.append(partial(self._show, subject))

    @property
    def inspector(self) -> Inspector:
        return self.panel.inspector

    @property
    def unsaved(self) -> bool:
        return self._shaders.values != self._shaders.saved_values

    def run(self, most_fps: float) -> None:
        last = time.perf_counter()
        while self.stage.running:
            time.sleep(max(0.0, last + 1 / most_fps - time.perf_counter()))
            now = time.perf_counter()
            self.frame(now - last)
            last = now
        self.close()

    def frame(self, seconds: float) -> None:
        self._keep_time(seconds)
        game_s = self.timeline.advance(seconds)
        if not game_s:  # the game stands still, and the buttons must not
            self.stage.overlay.animate_all(seconds)
        self.stage.frame(game_s)
        if self.stage.running and not self.stage.display.minimised:
            self.wipe.keep_up((self.timeline.visits, self.timeline.ticks))
            if self._panels.visible and not self.stage.input.down:
                self.costs.keep_up(seconds)

    def close(self) -> None:
        self.stage.stop_listening(self)
        self.easel.close()
        self._desk.remove()
        self.stage.set_margin(0, 0)

    def toggle_playing(self) -> None:
        self.wipe.visible = False
        self.timeline.set_playing(not self.timeline.playing)

    def step(self, ticks: int) -> None:
        self.timeline.seek(self.timeline.wanted + ticks)

    def toggle_wipe(self) -> None:
        self.timeline.set_playing(False)
        self.wipe.visible = not self.wipe.visible

    def pin(self) -> None:
        self.wipe.pin()
        self._say(gettext("Pinned: the wipe now compares with this look."))

    def toggle_panels(self) -> None:
        self._panels.visible = not self._panels.visible
        self.stage.set_margin(*((PANEL_PX, STRIP_PX) if self._panels.visible else (0, 0)))

    def choose_subject(self) -> None:
        def show(name: str) -> None:
            self._errands.append(lambda: self._show(find_subject(name)))

        Chooser(self._desk, self.timeline.subject.name, show)

    def open_mod(self) -> None:
        ModDialog(self._desk, self)

    def ask_for_value(self, name: str, value: str, colour: bool, then: Callable[[Numbers], object]) -> None:
        TypingDialog(self._desk, name, value, colour=colour, then=then)

    def save_values(self) -> None:
        def save() -> str:
            if self._workspace.from_zip:
                self._workspace.own_folder()
            return gettext("Saved {path}").format(path=self._shaders.save_values())

        self._write(save)

    def save_screenshot(self) -> None:
        self._write(self._save_screenshot)

    def fill_folder(self, kind: str = "shaders") -> None:
        def fill() -> str:
            folder = self._workspace.own_folder()
            count, self.can_fill = starter.fill(folder, [kind]), self._lacks_shaders()
            message = ngettext("Copied {count} file into {folder}", "Copied {count} files into {folder}", count)
            return message.format(count=count, folder=folder / starter.FOLDERS[kind])

        self._write(fill)

    def start_post(self) -> None:
        def start() -> str:
            path = starter.start_post(self._workspace.own_folder())
            self._shaders.reload()
            self.can_fill = False
            self.costs.survey()
            self.panel.choose(POST)
            return gettext("Edit {path} and save, and it shows here.").format(path=path)

        self._write(start)

    def show_folder(self) -> None:
        def show() -> str:
            show_file(self._desk, self._workspace.own_folder())
            return ""

        self._write(show)

    def export(self, name: str, author: str) -> None:
        def done(path: Path) -> None:
            self.stage.trace("exported", file=str(path))
            tell_of_file(self._desk, gettext("Your mod is ready to share"), path)

        def begin() -> str:
            manifest = self._workspace.describe(name, author, self.easel.picture())
            if self.unsaved:
                self._shaders.save_values()
            work_then(
                self._desk, gettext("Making a zip"), lambda: self._workspace.export(manifest.name), done, self._say
            )
            return ""

        self._write(begin)

    def _lacks_shaders(self) -> bool:
        folder = self._workspace.folder
        return folder is not None and not any((folder / "shaders").rglob("*.frag"))

    def _keep_time(self, seconds: float) -> None:
        """Does what cannot be done inside a frame, because it runs or draws frames of its own."""
        timeline = self.timeline
        if self.live.reloads > self._stalled_at and self in self._shaders.faults:
            self._errands.append(partial(self._show, timeline.subject))
        self._still_s = self._still_s + seconds if timeline.wanted == self._wanted else 0.0
        self._wanted = timeline.wanted
        slow = timeline.wanted < timeline.ticks and timeline.rewind_s > _SMOOTH_REWIND_S
        waits = slow and self._transport.ruler.held and self._still_s < _SMOOTH_REWIND_S
        if timeline.wanted != timeline.ticks and not waits:
            self._errands.insert(0, timeline.catch_up)
        while self._errands:
            self._desk.visible = False  # or every skipped frame would animate it
            try:
                self._errands.pop(0)()
            except Exception as error:
                if not self.rescue(error):
                    raise
            finally:
                self._desk.visible = True
            if not (timeline.playing or self._errands):
                self.stage.trace("moment", name=timeline.subject.name, ticks=timeline.ticks)

    def rescue(self, error: Exception) -> bool:
        """A file has stopped the subject. The lab waits, with its sliders, and tries again at the next save."""
        if not isinstance(error, FileError):
            if not (overlay() or self.live.reloads) or self in self._shaders.faults:
                return False  # no artist's file is the cause
            traceback.print_exception(error)
            cause = gettext("Something in it stopped the game: {error}").format(error=repr(error))
            error = FileError(data_roots()[0], cause)
        self._shaders.faults[self], self._stalled_at = error, self.live.reloads
        self.timeline.seek(self.timeline.ticks)
        self.stage.screens.abandon()
        return True

    def _write(self, write: Callable[[], str]) -> None:
        """Between frames, writes something and says how that went."""

        def errand() -> None:
            try:
                if message := write():
                    self._say(message)
            except FileError as error:
                self._say(str(error))

        self._errands.append(errand)

    def _show(self, subject: Subject) -> None:
        self.wipe.visible = False
        self._shaders.faults.pop(self, None)
        self.timeline.show(subject)
        self.stage.skip(0)
        self.stage.root.flush()
        self.costs.start_over()
        if subject.name in self.costs.effects:
            self.panel.choose(subject.name)
        self.stage.trace("lab", name=subject.name)

    def _restart(self, saved: list[Path]) -> None:
        """A replay holds its own copy of its level, so a level that is saved is opened in the replay's place."""
        game = self._app.game
        if game is None:
            return
        own = [path for path in saved if game.name in path.parts and path.suffix == ".toml"]
        level = next((path.stem for path in own if game.rules().has_level(path.stem)), None)
        if level:
            self._show(level_subject(game, level))
        else:
            self.timeline.reopen()

    def _save_screenshot(self) -> str:
        folder = (self._workspace.folder or home()) / "screenshots"
        stem = self.timeline.subject.name.replace("/", "-")
        path = next(path for n in itertools.count(1) if not (path := folder / f"{stem}-{n:03}.png").exists())
        picture = io.BytesIO()
        self.easel.picture().save(picture, "PNG")
        write_bytes(path, picture.getvalue(), keep_previous=False)
        return gettext("Saved {path}").format(path=path)

    def _say(self, message: str) -> None:
        self.stage.notices.dismiss()
        self.stage.notices.tell(message)
        self.stage.trace("said", text=message)
