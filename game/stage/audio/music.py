"""One piece of music: stems that play in step, and join one by one as the intensity rises."""

import itertools
import time
from collections.abc import Sequence

from panda3d.core import AudioManager, AudioSound

from game.core.paths import data_files
from game.stage.audio.device import CRAWL, read_clip
from game.stage.easing import clamp

CROSSFADE_S = 1.2


class Piece:
    def __init__(self, name: str, buses: Sequence[AudioManager]) -> None:
        self.name = name
        self.leaving = False
        self._fade = 0.0
        self._clips = [clip for path in data_files(f"assets/music/{name}", "*.ogg") if (clip := read_clip(path))]
        self._stems: list[AudioSound] = []
        self._began_at_s: float | None = None
        self.start_on(buses)

    def start_on(self, buses: Sequence[AudioManager]) -> None:
        """Starts every stem together, at the place that the piece has reached by the clock."""
        self.stop()
        played_s = time.monotonic() - self._began_at_s if self._began_at_s else 0.0
        self._stems = [clip.load(bus, streamed=True) for clip, bus in zip(self._clips, itertools.cycle(buses))]
        # A stream takes milliseconds to start, so each waits at a crawl until all can set off together.
        for stem, clip in zip(self._stems, self._clips, strict=False):
            stem.set_loop(True)
            stem.set_volume(0)
            stem.set_play_rate(CRAWL)
            stem.set_time(played_s % clip.seconds)
            stem.play()
        for stem in self._stems:
            stem.set_play_rate(1)
        self._began_at_s = time.monotonic() - played_s

    @property
    def gone(self) -> bool:
        return self.leaving and self._fade == 0

    def update(self, dt: float, intensity: float) -> None:
        self._fade = clamp(self._fade + (-dt if self.leaving else dt) / CROSSFADE_S)
        for index, stem in enumerate(self._stems):
            stem.set_volume(self._fade * stem_share(index, len(self._stems), intensity))
        if self.gone:
            self.stop()

    def stop(self) -> None:
        for stem in self._stems:
            stem.stop()


def stem_share(index: int, stems: int, intensity: float) -> float:
    """The first stem always plays; the others share the range of intensity equally."""
    return clamp(intensity * (stems - 1) - index + 1)
