"""The window and its frame: input, simulate, present, audio."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from panda3d.core import Texture
from PIL import Image

from game.core.clock import LONGEST_FRAME_S, FixedClock
from game.stage.assets.models.library import Models
from game.stage.assets.sprites import Sprites
from game.stage.assets.texture_transfer import TextureTransfer
from game.stage.audio.mixer import Mixer
from game.stage.base_screen import BaseScreen
from game.stage.context import Context
from game.stage.geometry import Rect
from game.stage.input.devices import Input
from game.stage.input.events import MOUSE, Phase, Pointer
from game.stage.input.pad_pointer import PadPointer
from game.stage.input.pads import Pads
from game.stage.input.router import DOUBLE_CLICK_S, Router
from game.stage.listener import StageListener
from game.stage.preferences import StagePreferences
from game.stage.reload.broken_file_note import BrokenFileNote
from game.stage.reload.broken_files import BrokenFiles
from game.stage.render.canvas import Canvas
from game.stage.render.quality import AUTOMATIC, QUALITIES, AutomaticQuality
from game.stage.render.render_target import picture_of
from game.stage.render.renderer import OVERLAY_ORDER, Renderer
from game.stage.screen_stack import ScreenStack
from game.stage.shaders.library import Shaders
from game.stage.widgets.overlay import Overlay
from game.stage.window.display import Display
from game.stage.window.frame_pacer import FramePacer, even_rate
from game.stage.window.open import capture_log, open_window

_REST_AFTER_S, _RESTING_REPAINT_S, _RESTING_POLLS_PER_S = 4.0, 3.0, 20

_FRAME_THAT_OPENS_PADS = 4  # the first picture does not wait for SDL


@dataclass(frozen=True)
class StageOptions:
    size_px: tuple[int, int] | None = None
    offscreen: bool = False
    speed: float = 1.0
    most_fps: float | None = None
    trace: bool = False
    remembered_px: tuple[int, int] | None = None
    renderer: str = "auto"
    sounds_offscreen: bool = False


class Stage:
    """There is one in a process. Others read its fields, and change it only through its methods."""

    def __init__(self, options: StageOptions) -> None:
        self.options = options
        self.preferences = StagePreferences()
        self.running = True
        self.time_s = 0.0
        """The clock that shaders animate by. It stands still while paused."""
        self._listeners: dict[type, StageListener] = {}
        self._errands: list[Callable[[], object]] = []
        self._clock = FixedClock()
        self._automatic = AutomaticQuality()
        self._may_rest = False
        self._frame_s = self._quiet_s = self._undrawn_s = 0.0
        self._traced: object = None
        self._frames = 0
        self._screen_is_new = False

        self.log = capture_log()
        faults = BrokenFiles()
        transfer = TextureTransfer()
        sprites, models = Sprites(faults, transfer), Models(faults, transfer)
        sprites.prefetch("ui")  # every screen has buttons, and the window takes a while
        self.base = open_window(options.size_px, options.remembered_px, offscreen=options.offscreen)
        self.window: Any = self.base.win
        self.display = Display(self.window)
        self.mixer = Mixer(silent=options.offscreen and not options.sounds_offscreen)
        self.input = Input(self.base, lambda x_px, y_px: self.context.to_page(x_px, y_px))
        shaders = Shaders(self.window.get_gsg(), self.log, faults)
        self.context: Context = Context(
            shaders, self.window, self.input, self.mixer, self.trace, self.later, sprites, models
        )

        self.root = Canvas(self.context)
        self.scene = Canvas(self.root)
        """It holds the screens, and is what whole-screen passes read."""
        self.overlay = Overlay(self.root, order=OVERLAY_ORDER)
        self.notices = self.overlay.notices
        self.broken_file_note = BrokenFileNote(self.overlay, order=1_500)
        self.renderer = Renderer(self.root, self.scene, options.renderer)
        self.router = Router(self.root, self.input)
        self.screens = ScreenStack(self.scene, self.router)
        transfer.attach(self.window, self._may_draw)
        self.pads = Pads(self.overlay, lambda: self.router.targets(self.screen), self._on_plug, order=2_000)

        self.router.unclaimed = lambda action: self._tell(lambda listener: listener.on_unclaimed_action(action))
        self.display.on_focus_lost = lambda: self._tell(lambda listener: listener.on_focus_lost())
        self._fit_window()
        self.base.exitFunc = None
        self.base.finalizeExit = self.quit  # type: ignore[method-assign]
        steps = {"input": self._take_input, "simulate": self._simulate, "present": self._present, "audio": self._sound}
        for sort, (name, step) in enumerate(steps.items(), 1):
            self.base.task_mgr.add(lambda task, step=step: step() or task.cont, name, sort=10 * sort)

    @property
    def screen(self) -> BaseScreen:
        return self.screens.top

    @property
    def paused(self) -> bool:
        return self.context.paused

    @property
    def speed(self) -> float:
        return self.options.speed * self.preferences.game_speed

    @property
    def most_fps(self) -> float | None:
        return self.options.most_fps or self.preferences.most_fps

    def apply(self, preferences: StagePreferences) -> None:
        self.preferences = chosen = preferences
        self.mixer.set_volumes(effects=chosen.effects_volume, voice=chosen.voice_volume, music=chosen.music_volume)
        self.context.motion = float(not chosen.reduced_motion)
        self.context.subtitles = chosen.subtitles
        self.context.ui_scale = chosen.ui_scale
        self.router.remapped = chosen.keys
        self.pads.allow_rumble(chosen.rumble)
        self.renderer.set_quality(QUALITIES.get(chosen.quality, self._automatic.quality))

    def note_frame(self, seconds: float) -> None:
        """How long a frame really took, for the Automatic quality."""
        if self.preferences.quality == AUTOMATIC and not (self.paused or self.display.minimised):
            before = self._automatic.quality
            self._automatic.note_frame(seconds, self._frames_per_s)
            if self._automatic.quality != before:
                self.renderer.set_quality(self._automatic.quality)

    def use_system_keyboard(self, open_for: Callable[[Rect], bool]) -> None:
        self.context.system_keyboard = open_for

    def listen(self, listener: StageListener) -> None:
        """It takes the place of any earlier listener of its class."""
        self._listeners[type(listener)] = listener

    def stop_listening(self, listener: StageListener) -> None:
        self._listeners.pop(type(listener), None)

    def reset(self) -> None:
        """Puts it back as it opened: running, with a blank screen, no listeners and the default preferences."""
        self._listeners.clear()
        self._errands.clear()
        for layer in self.overlay.children[:]:
            if layer not in (self.notices, self.pads, self.broken_file_note):
                layer.remove()
        self.running = self.context.show_text = True
        self.set_paused(False)
        self.screens.show_blank()
        self.input.reset()
        self.use_system_keyboard(lambda field_px: False)
        self.router.advance(DOUBLE_CLICK_S)  # so that the last click is forgotten
        self._automatic = AutomaticQuality()
        self.apply(StagePreferences())
        self.context.shaders.set_scope("")
        self.renderer.reset(self.options.renderer)
        self.skip(0.1)
        self.notices.dismiss()

    def set_paused(self, paused: bool, *, may_rest: bool = False) -> None:
        """With `may_rest`, drawing all but stops while the player does nothing."""
        self.router.let_go()
        self.context.paused = paused
        self._may_rest = paused and may_rest
        self._quiet_s = 0.0
        self.mixer.pause(paused)

    def set_time(self, time_s: float) -> None:
        self.time_s = time_s

    def set_margin(self, right: float, bottom: float) -> None:
        """Keeps so many page pixels of the window free of the game, for a panel beside or beneath it."""
        self.renderer.set_margin(right, bottom)
        self._fit_window()

    def run(self) -> None:
        """Runs frames in real time until `quit`."""
        pacer = FramePacer()
        while self.running:
            seconds = pacer.wait(self._frames_per_s, self.display.refresh_hz)
            self.note_frame(seconds)
            self.frame(seconds)

    def later(self, errand: Callable[[], object]) -> None:
        """Does something before the next frame's input."""
        self._errands.append(errand)

    def quit(self) -> None:
        self.running = False

    def frame(self, seconds: float) -> None:
        """Runs and draws one frame that lasts so long."""
        self._frame_s = min(seconds, LONGEST_FRAME_S)
        try:
            self.base.task_mgr.step()
        except Exception as error:
            rescuers = [self.context.shaders.recover, *(listener.rescue for listener in self._listeners.values())]
            if not any(rescue(error) for rescue in rescuers):
                raise
        if self.options.trace:
            self._trace_widgets()
        self._tell(lambda listener: listener.after_frame())

    def skip(self, seconds: float, frame_s: float = 1 / 30) -> None:
        """Plays on without drawing."""
        frames = max(1, round(seconds / frame_s))
        steps = max(1, math.ceil(seconds / frames / LONGEST_FRAME_S))  # or the clock would take a frame for a stall
        for _ in range(frames):
            self._frame_s = seconds / frames / steps
            for _ in range(steps):
                self._take_input()
                self._simulate()
            self._frame_s = seconds / frames
            self._animate()
            self._sound()

    def screenshot(self) -> Image.Image:
        """The picture as it stands."""
        for _ in range(1 if self.options.offscreen else 2):  # a window shows the frame before
            self.frame(0)
        return picture_of(self.window)

    def trace(self, event: str, **fields: object) -> None:
        """Tells a script that started us with `--trace` what has happened."""
        if self.options.trace:
            print(json.dumps({"event": event, **fields}), flush=True)

    @property
    def _resting(self) -> bool:
        return self.display.minimised or (self._may_rest and self._quiet_s > _REST_AFTER_S and not self.input.down)

    @property
    def _frames_per_s(self) -> float:
        if self._resting:
            return _RESTING_POLLS_PER_S
        return self.options.most_fps or even_rate(self.preferences.most_fps, self.display.refresh_hz)

    def _may_draw(self, texture: Texture) -> bool:
        return self.screens.covering or self.root.node.find_all_textures().has_texture(texture)

    def _tell(self, news: Callable[[StageListener], object]) -> None:
        for listener in list(self._listeners.values()):
            news(listener)

    def _on_plug(self, pointer: PadPointer, plugged: bool) -> None:
        who = pointer.who
        self._tell(lambda listener: listener.on_plug(plugged, in_use=pointer.visible and who == 0))
        if who and not plugged:
            self.router.let_go(who)
            self.input.seat(pointer.pad.device, 0)
            self.screen.on_player_left(who)

    def _fit_window(self) -> None:
        if not self.display.too_small and self.renderer.fit_window():
            self._quiet_s = 0.0
            self.screen.layout(self.context.bounds)
            width, height = self.context.size_px
            self.trace("size", width=width, height=height)

    def _take_input(self) -> None:
        if not self.running:
            return
        shown = self.screen
        while self._errands:
            self._errands.pop(0)()
        stirred = self.display.poll()
        self._fit_window()
        if stirred:
            self.input.focus_changed()
        self._frames += 1
        if self._frames == _FRAME_THAT_OPENS_PADS and not self.options.offscreen:
            self.display.read_refresh_rate()
            self.pads.open()
        self.pads.poll(self._frame_s, listening=not self.display.in_background)
        self.input.poll(self._frame_s)
        self.router.advance(self._frame_s)
        self._quiet_s = 0.0 if stirred or self.notices.showing else self._quiet_s + self._frame_s
        self._dispatch_events(shown)
        self.context.pad_family = self.pads.family_in_use
        self.display.show_cursor(not self.pads.replace_mouse)

    def _dispatch_events(self, shown: BaseScreen) -> None:
        """A press that was made before its screen had been drawn was meant for the one before, and is dropped."""
        while event := self.input.next_event():
            self._quiet_s = 0.0
            if isinstance(event, Pointer):
                if event.device == MOUSE:
                    self.pads.mouse_used()
                if event.phase is not Phase.MOVE:
                    self.trace("pointer", phase=event.phase.value)
                if event.phase is Phase.PRESS:
                    if self._screen_is_new or self.screen is not shown:
                        continue
                    self.notices.make_way()
            self.router.dispatch(event, self.screen)
        self._screen_is_new = self.screen is not shown

    def _simulate(self) -> None:
        if not self.paused:
            for _ in range(self._clock.advance(self._frame_s, self.speed * self.screen.pace)):
                self.screen.tick()

    def _animate(self) -> None:
        self._tell(lambda listener: listener.before_present(self._frame_s))
        if not self.paused:
            self.time_s += self._frame_s * self.speed
            self.screen.present(self._frame_s * self.speed, self._clock.blend)
        self.root.animate_all(self._frame_s)

    def _present(self) -> None:
        # At rest, a frame now and then repaints a window that was covered.
        self._undrawn_s = self._undrawn_s + self._frame_s if self._resting else 0.0
        in_view = not (self.display.minimised or self.display.too_small)
        drawn = self.running and in_view and not 0 < self._undrawn_s < _RESTING_REPAINT_S
        self.window.set_active(drawn)
        if not drawn:
            return
        self._undrawn_s = 0.0
        self._animate()
        self.renderer.submit(self.time_s)

    def _sound(self) -> None:
        self.mixer.update(self._frame_s)

    def _trace_widgets(self) -> None:
        named = (widget for widget in self.router.widgets() if widget.name)
        to_window = self.context.to_window
        places = {w.name: [round(side) for side in to_window(*w.to_page(*w.area.centre))] for w in named}
        if places != self._traced:
            self._traced = places
            self.trace("buttons", at=places)
