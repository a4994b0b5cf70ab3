"""The window and its frame: input, simulate, present, audio."""

import json
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PIL import Image

from game.core.clock import LONGEST_FRAME_S, FixedClock
from game.stage.assets.sprites import Sprites
from game.stage.audio.loop import Loop
from game.stage.audio.mixer import Mixer
from game.stage.context import Context
from game.stage.geometry import PAGE, Point, Rect
from game.stage.input.devices import Input
from game.stage.input.events import Phase, Pointer
from game.stage.input.pad_pointer import Controller
from game.stage.input.router import Router
from game.stage.reload.broken_file_note import FaultNote
from game.stage.render.camera import PageCamera, bounds_in
from game.stage.render.canvas import Canvas
from game.stage.screen import Screen
from game.stage.shaders.library import Shaders
from game.stage.software.early_flush import HeadStart
from game.stage.software.gl import Llvmpipe
from game.stage.software.layer_cache import Stills
from game.stage.widgets.notice import Notices
from game.stage.window.display import Display
from game.stage.window.open import capture_log, open_window

_QUALITIES = {"low": (0.4, math.inf), "normal": (1.0, 1.7), "high": (1.0, 0.0)}
"""The share of particles that are thrown, and the window scale from which the large sprite sheets are used."""
_WHOLE_TEXTURES_FROM_SCALE = 1.2
_REST_AFTER_S, _RESTING_REPAINT_S, _RESTING_POLLS_PER_S = 4.0, 3.0, 20
_SHADER_TIME_WRAP_S = 3600  # a 32-bit float gets too coarse to animate with after some hours


@dataclass(frozen=True)
class StageOptions:
    size_px: tuple[int, int] | None = None
    offscreen: bool = False
    speed: float = 1.0
    most_fps: float | None = None
    trace: bool = False
    remembered_px: tuple[int, int] | None = None
    renderer: str = "auto"


class Stage:
    """There is one in a process."""

    def __init__(self, options: StageOptions) -> None:
        self.options = options
        self.log = capture_log()
        sprites = Sprites()
        sprites.prefetch("ui")  # every screen has buttons, and the window takes a while
        self.base = open_window(options.size_px, options.remembered_px, offscreen=options.offscreen)
        self.window: Any = self.base.win
        self.window.set_clear_color((0.17, 0.14, 0.19, 1))
        self.mixer = Mixer(silent=options.offscreen)
        shaders = Shaders(self.window.get_gsg(), self.log)
        self.context = Context(shaders, self.window, self, self.mixer, self.trace, sprites)
        self.root = Canvas(self.context)
        self.overlay = Canvas(self.root, order=10)
        """Over every screen: the shell's menus and notices."""
        self.input = Input(self.base, self.to_page)
        self.router = Router(self.root, self.input)
        self.notices = Notices(self.overlay, order=1_000)
        self.fault_note = FaultNote(self.overlay, order=1_500)
        self.rescuers: list[Callable[[Exception], bool]] = [self.context.shaders.recover]
        """Each is offered an error that stopped a frame, and says whether it has dealt with it."""
        self._margin = (0.0, 0.0)
        self.screen = Screen(self)
        self.display = Display(self.window)
        self.controller = Controller(self.overlay, self.input, lambda: self.router.targets(self.screen), order=2_000)
        self.controller.on_use = lambda in_use: self.display.show_cursor(not in_use)
        self.paused = False
        self.may_rest = False
        """Whether drawing may all but stop while the player does nothing."""
        self.running = True
        self.speed, self.most_fps = options.speed, options.most_fps
        self.time_s = 0.0
        """The clock that shaders animate by. It stands still while paused."""
        self.before_present: list[Callable[[float], object]] = []
        self.after_drawing: Callable[[], object] = lambda: None
        self._camera = PageCamera(self.window, self.root.node)
        driver = Llvmpipe.behind(self.window)
        self.stills, self._head_start = Stills(self.context, driver), HeadStart(driver) if driver else None
        self._clock = FixedClock()
        self.size_px = (0, 0)
        self._frame_s = self._quiet_s = self._undrawn_s = 0.0
        self._errands: list[Callable[[], object]] = []
        self._traced: object = None
        self._covered: tuple[Screen, list[Loop], bool] | None = None
        self._large_sprites_from_scale = _QUALITIES["normal"][1]
        self._fit_window()
        self.base.exitFunc = None
        self.base.finalizeExit = self.quit  # type: ignore[method-assign]
        steps = {"input": self._take_input, "simulate": self._simulate, "present": self._present, "audio": self._sound}
        for sort, (name, step) in enumerate(steps.items(), 1):
            self.base.task_mgr.add(lambda task, step=step: step() or task.cont, name, sort=10 * sort)

    def show(self, make: Callable[[], Screen]) -> None:
        """Closes the screen in view and opens another."""
        self.router.let_go()
        self.uncover()
        self.screen.close()
        self.screen.root.remove()
        self.mixer.stop_all()
        self.mixer.muted = False
        self._open(make)

    def cover(self, make: Callable[[], Screen]) -> None:
        """Opens a screen over the one in view, which waits as it is until `uncover`."""
        self.router.let_go()
        self._covered = (self.screen, self.mixer.swap_loops([]), self.mixer.muted)
        self.screen.root.visible = False
        self._open(make)
        self.mixer.muted = self._covered[2]

    def uncover(self) -> None:
        if self._covered:
            self.router.let_go()
            cover, (self.screen, loops, muted), self._covered = self.screen, self._covered, None
            cover.close()
            cover.root.remove()
            self.mixer.swap_loops(loops)
            self.mixer.muted = muted
            self.mixer.pause(self.paused)
            self.screen.root.visible = True
            self.screen.layout(self.context.bounds)

    def set_paused(self, paused: bool) -> None:
        self.router.let_go()
        self.paused, self._quiet_s = paused, 0.0
        self.mixer.pause(paused)

    def run(self) -> None:
        """Runs frames in real time until `quit`."""
        last = time.perf_counter()
        while self.running:
            if most_fps := _RESTING_POLLS_PER_S if self._resting else self.most_fps:
                time.sleep(max(0.0, last + 1 / most_fps - time.perf_counter()))
            now = time.perf_counter()
            self.frame(now - last)
            last = now

    def later(self, errand: Callable[[], object]) -> None:
        """Does something before the next frame's input: for a layer that changes screens while it is animated."""
        self._errands.append(errand)

    def set_quality(self, quality: str) -> None:
        self.context.particle_share, self._large_sprites_from_scale = _QUALITIES[quality]
        self._choose_sprites()

    def set_margin(self, right: float, bottom: float) -> None:
        """Keeps so many page pixels of the window free of the game, for a panel beside or beneath it."""
        self._margin, self.size_px = (right, bottom), (0, 0)
        self._fit_window()

    def quit(self) -> None:
        self.running = False

    def frame(self, seconds: float) -> None:
        """Runs and draws one frame that lasts so long."""
        self._frame_s = min(seconds, LONGEST_FRAME_S)
        try:
            self.base.task_mgr.step()
        except Exception as error:
            if not any(rescue(error) for rescue in self.rescuers):
                raise
        self.after_drawing()

    def skip(self, seconds: float, frame_s: float = 1 / 30) -> None:
        """Plays on without drawing."""
        frames = max(1, round(seconds / frame_s))
        self._frame_s = seconds / frames
        for _ in range(frames):
            self._take_input()
            self._simulate()
            self._animate()
            self._sound()

    def screenshot(self) -> Image.Image:
        """The picture as it stands."""
        for _ in range(1 if self.options.offscreen else 2):  # a window shows the frame before
            self.frame(0)
        texture = self.window.get_screenshot()
        size = (texture.get_x_size(), texture.get_y_size())
        return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def to_page(self, x_px: float, y_px: float) -> Point:
        return self.context.bounds.left + x_px / self.context.scale, self.context.bounds.top + y_px / self.context.scale

    def to_window(self, x: float, y: float) -> Point:
        return (x - self.context.bounds.left) * self.context.scale, (y - self.context.bounds.top) * self.context.scale

    def trace(self, event: str, **fields: object) -> None:
        """Tells a script that started us with `--trace` what has happened."""
        if self.options.trace:
            print(json.dumps({"event": event, **fields}), flush=True)

    @property
    def _resting(self) -> bool:
        return self.display.minimised or (self.may_rest and self._quiet_s > _REST_AFTER_S and not self.input.down)

    def _open(self, make: Callable[[], Screen]) -> None:
        self.screen = Screen(self)  # what is left if `make` fails, so that nothing is closed twice
        blank, self.screen = self.screen, make()
        blank.root.remove()
        self.screen.layout(self.context.bounds)

    def _fit_window(self) -> None:
        size_px = (self.window.get_x_size(), self.window.get_y_size())
        if size_px == self.size_px or min(size_px) <= 0:
            return
        self.size_px, self._quiet_s = size_px, 0.0
        context = self.context
        (width, height), (right, bottom) = size_px, self._margin
        context.scale = min(width / (PAGE.width + right), height / (PAGE.height + bottom))
        context.bounds = bounds_in(width - round(right * context.scale), height - round(bottom * context.scale))
        self._choose_sprites()
        self._camera.look_at(Rect(*self.to_page(0, 0), *self.to_page(*size_px)), size_px)
        self.screen.layout(context.bounds)
        self.trace("size", width=size_px[0], height=size_px[1])

    def _choose_sprites(self) -> None:
        large = self.context.scale >= self._large_sprites_from_scale
        if large != self.context.sprites.large:
            self.context.sprites.large = large
            self.context.sprites.clear()
        self.context.models.set_large(large or self.context.scale > _WHOLE_TEXTURES_FROM_SCALE)

    def _take_input(self) -> None:
        if not self.running:
            return
        while self._errands:
            self._errands.pop(0)()
        self._fit_window()
        stirred = self.display.poll()
        self.controller.poll(self._frame_s)
        self.input.poll()
        self._quiet_s = 0.0 if stirred or self.notices.showing else self._quiet_s + self._frame_s
        while event := self.input.next_event():
            self._quiet_s = 0.0
            if isinstance(event, Pointer) and event.phase is not Phase.MOVE:
                self.trace("pointer", phase=event.phase.value)
                if event.phase is Phase.PRESS:
                    self.notices.make_way()
            self.router.dispatch(event, self.screen)

    def _simulate(self) -> None:
        if not self.paused:
            for _ in range(self._clock.advance(self._frame_s, self.speed * self.screen.pace)):
                self.screen.tick()

    def _animate(self) -> None:
        for hook in self.before_present:
            hook(self._frame_s)
        if not self.paused:
            self.time_s += self._frame_s * self.speed
            self.screen.present(self._frame_s * self.speed, self._clock.blend)
        self.root.animate_all(self._frame_s)

    def _present(self) -> None:
        # At rest, a frame now and then repaints a window that was covered.
        self._undrawn_s = self._undrawn_s + self._frame_s if self._resting else 0.0
        drawn = self.running and not self.display.minimised and not 0 < self._undrawn_s < _RESTING_REPAINT_S
        self.window.set_active(drawn)
        if not drawn:
            return
        self._undrawn_s = 0.0
        self._animate()
        clock_s = self.time_s % _SHADER_TIME_WRAP_S
        layers = self.stills.update(self.root.flush(), clock_s)
        if self._head_start:
            self._head_start.update(layers)
        self._camera.set_clock(clock_s, self.context.motion)
        if self.options.trace:
            self._trace_widgets()

    def _sound(self) -> None:
        self.mixer.update(self._frame_s)

    def _trace_widgets(self) -> None:
        named = (widget for widget in self.router.widgets() if widget.name)
        places = {w.name: [round(side) for side in self.to_window(*w.to_page(*w.area.centre))] for w in named}
        if places != self._traced:
            self._traced = places
            self.trace("buttons", at=places)
