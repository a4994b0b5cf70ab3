"""The lab: it runs the game's frames, and between them does whatever the artist has asked for."""

import io
import itertools
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import data_roots, home
from game.core.storage import write_bytes
from game.core.words import gettext, ngettext
from game.lab import starter
from game.lab.chooser import Chooser
from game.lab.costs import Costs
from game.lab.desk import Desk
from game.lab.easel import Easel
from game.lab.inspector import Inspector
from game.lab.panel import PANEL_PX, Panel
from game.lab.subject import Subject, find_subject, level_subject
from game.lab.timeline import Timeline
from game.lab.transport import STRIP_PX, Transport
from game.lab.wipe import Wipe
from game.shell.app import App
from game.stage.geometry import PAGE
from game.stage.listener import StageListener
from game.stage.reload.live import LiveFiles
from game.stage.render.canvas import Canvas

WINDOW_PX = (round(PAGE.width + PANEL_PX), round(PAGE.height + STRIP_PX))
"""At this size the game is shown pixel for pixel as at 1280x720."""
_SMOOTH_REWIND_S = 0.2
"""A rewind that takes longer than this waits until the hand on the ruler has been still for as long."""


class Lab(StageListener):
    def __init__(self, app: App, subject: Subject) -> None:
        self._app, self.stage = app, app.stage
        self._shaders = self.stage.context.shaders
        self._errands: list[Callable[[], object]] = []
        self._still_s, self._wanted = 0.0, 0
        self._stalled_at = 0
        self.stage.listen(self)
        self.can_fill = len(data_roots()) > 1 and not any((data_roots()[0] / "shaders").glob("*.frag"))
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

    def reset_values(self) -> None:
        for uniform in self.panel.inspector.uniforms():
            self._shaders.set_values(self._shaders.values.changed(uniform, uniform.start))

    def save_values(self) -> None:
        self._write(lambda: gettext("Saved {path}").format(path=self._shaders.save_values()))

    def save_screenshot(self) -> None:
        self._write(self._save_screenshot)

    def fill_folder(self) -> None:
        def fill() -> str:
            count, self.can_fill = starter.fill(data_roots()[0]), False
            message = ngettext("Copied {count} file into {folder}", "Copied {count} files into {folder}", count)
            return message.format(count=count, folder=data_roots()[0] / "shaders")

        self._write(fill)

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
            except FileError as error:
                self.rescue(error)
            finally:
                self._desk.visible = True
            if not (timeline.playing or self._errands):
                self.stage.trace("moment", name=timeline.subject.name, ticks=timeline.ticks)

    def rescue(self, error: Exception) -> bool:
        """A file that the subject needs has never been whole. The lab waits, and tries again at the next save."""
        if not isinstance(error, FileError):
            return False
        self._shaders.faults[self], self._stalled_at = error, self.live.reloads
        self.timeline.seek(self.timeline.ticks)
        self.stage.screens.show_blank()
        return True

    def _write(self, write: Callable[[], str]) -> None:
        """Between frames, writes something and says how that went."""

        def errand() -> None:
            try:
                self._say(write())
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
        folder = (data_roots()[0] if len(data_roots()) > 1 else home()) / "screenshots"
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
