"""What every layer draws and sounds with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.stage.assets.models.library import Models
from game.stage.assets.sprites import Sprites
from game.stage.audio.mixer import Mixer
from game.stage.geometry import PAGE, Rect
from game.stage.shaders.library import Shaders


@dataclass
class Context:
    """What every layer draws with."""

    shaders: Shaders
    window: Any
    stage: Any
    """The Stage, which cannot be named here because it is built on layers."""
    mixer: Mixer
    trace: Callable[..., None]
    """Tells a script that started us with `--trace` of an event, by its name and fields."""
    sprites: Sprites = field(default_factory=Sprites)
    models: Models = field(default_factory=Models)
    bounds: Rect = PAGE
    """The part of the page, and beyond it, that the window shows."""
    scale: float = 1.0
    """Device pixels to one page pixel."""
    motion: float = 1.0
    """0 for reduced motion: multiply every shake, pulse and idle sway by it."""
    show_text: bool = True
    subtitles: bool = False
    ui_scale: float = 1.0
    """How much larger the player wants dialogs, notices and subtitles."""
    particle_share: float = 1.0
    bakes: int = 0
    """Goes up whenever a texture is drawn into, which changes whatever shows it."""

    def on_whole_pixels(self, area: Rect) -> Rect:
        """An area of the page, with its sides moved to the nearest edges of the window's pixels."""
        left, top, scale = self.bounds.left, self.bounds.top, self.scale
        return Rect(
            left + round((area.left - left) * scale) / scale,
            top + round((area.top - top) * scale) / scale,
            left + round((area.right - left) * scale) / scale,
            top + round((area.bottom - top) * scale) / scale,
        )
