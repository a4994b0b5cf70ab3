"""What every layer draws and sounds with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.stage.assets.models.library import Models
from game.stage.assets.sprites import Sprites
from game.stage.audio.mixer import Mixer
from game.stage.geometry import PAGE, Point, Rect
from game.stage.input.devices import Input
from game.stage.shaders.library import Shaders


@dataclass
class Context:
    """What every layer draws with."""

    shaders: Shaders
    window: Any
    input: Input
    mixer: Mixer
    trace: Callable[..., None]
    """Tells a script that started us with `--trace` of an event, by its name and fields."""
    later: Callable[[Callable[[], object]], None]
    """Does something before the next frame's input: for a layer that changes screens while it is animated."""
    sprites: Sprites
    models: Models
    bounds: Rect = PAGE
    """The part of the page, and beyond it, that the window shows."""
    scale: float = 1.0
    """Device pixels to one page pixel."""
    size_px: tuple[int, int] = (0, 0)
    """The whole window's, with any margin that is kept free of the game."""
    paused: bool = False
    pad_family: str = ""
    """`xbox`, `playstation` or `nintendo` while a pad is in use, for `draw_glyph`. Otherwise empty."""
    system_keyboard: Callable[[Rect], bool] = lambda field_px: False
    """Opens the system's own on-screen keyboard clear of a text field, and says whether there is one."""
    motion: float = 1.0
    """0 for reduced motion: multiply every shake, pulse and idle sway by it."""
    show_text: bool = True
    subtitles: bool = False
    ui_scale: float = 1.0
    """How much larger the player wants dialogs, notices and subtitles."""
    particle_share: float = 1.0
    decorations: bool = True
    """False at the lowest quality: leave out what only dresses the scene, such as caustics and drifting clouds."""
    bakes: int = 0
    """Goes up whenever a texture is drawn into, which changes whatever shows it."""

    @property
    def pad_in_use(self) -> bool:
        return bool(self.pad_family)

    @property
    def window_area(self) -> Rect:
        """`bounds`, and any margin beside and beneath them."""
        return Rect(*self.to_page(0, 0), *self.to_page(*self.size_px))

    def to_page(self, x_px: float, y_px: float) -> Point:
        return self.bounds.left + x_px / self.scale, self.bounds.top + y_px / self.scale

    def to_window(self, x: float, y: float) -> Point:
        return (x - self.bounds.left) * self.scale, (y - self.bounds.top) * self.scale

    def in_window(self, area: Rect) -> Rect:
        return Rect(*self.to_window(area.left, area.top), *self.to_window(area.right, area.bottom))

    def on_whole_pixels(self, area: Rect) -> Rect:
        """An area of the page, with its sides moved to the nearest edges of the window's pixels."""
        left, top, scale = self.bounds.left, self.bounds.top, self.scale
        return Rect(
            left + round((area.left - left) * scale) / scale,
            top + round((area.top - top) * scale) / scale,
            left + round((area.right - left) * scale) / scale,
            top + round((area.bottom - top) * scale) / scale,
        )
