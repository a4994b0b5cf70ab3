"""What the player has chosen, kept in two files: what follows them to another computer, and what does not."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.core.storage import Save, Storage

Volume = Annotated[float, Meta(ge=0, le=1)]
SMALLEST_SIDE_PX = 160
Side = Annotated[int, Meta(ge=SMALLEST_SIDE_PX, le=16_384)]


@dataclass(frozen=True)
class Preferences:
    voice_volume: Volume = 1.0
    effects_volume: Volume = 1.0
    music_volume: Volume = 0.6
    subtitles: bool = False
    reduced_motion: bool = False
    rumble: bool = True
    game_speed: Annotated[float, Meta(ge=0.25, le=2)] = 1.0
    child_lock: bool = False
    language: str = ""
    """Its code. Without one, it is Steam's or the system's."""
    keys: dict[str, dict[str, str]] = field(default_factory=dict)
    """The player's own key for some actions, by game."""


@dataclass(frozen=True)
class Video:
    fullscreen: bool = False
    window_size: tuple[Side, Side] | None = None
    ui_scale: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    frame_cap: Annotated[int, Meta(ge=0, le=1000)] = 0
    """0 follows the display."""
    quality: Literal["auto", "low", "normal", "high"] = "auto"


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._preferences = Save(storage, "settings.json", Preferences, "cutaway.settings")
        self._video = Save(storage, "video.json", Video, "cutaway.video")
        self.preferences = self._preferences.load() or Preferences()
        self.video = self._video.load() or Video()

    def get(self, name: str) -> Any:
        return getattr(self.video if hasattr(self.video, name) else self.preferences, name)

    def set(self, name: str, value: Any) -> None:
        if hasattr(self.video, name):
            self.video = self._video.update(lambda saved: replace(saved or Video(), **{name: value}))
        else:
            self.preferences = self._preferences.update(lambda saved: replace(saved or Preferences(), **{name: value}))
