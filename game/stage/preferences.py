"""The player's choices that the stage follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class StagePreferences:
    effects_volume: float = 1.0
    voice_volume: float = 1.0
    music_volume: float = 1.0
    reduced_motion: bool = False
    rumble: bool = True
    subtitles: bool = False
    ui_scale: float = 1.0
    game_speed: float = 1.0
    most_fps: float | None = None
    quality: str = "normal"
    keys: Mapping[str, str] = field(default_factory=dict)
    """The player's own key for some actions of the screen in view."""
