"""One piece of music: stems that play in step, and join one by one as the intensity rises."""

import itertools
from collections.abc import Sequence

from panda3d.core import AudioManager

from game.core.paths import data_files
from game.stage.audio.device import read_clip
from game.stage.easing import clamp

CROSSFADE_S = 1.2
CRAWL = 0.0001


class Piece:
    def __init__(self, name: str, buses: Sequence[AudioManager]) -> None:
        self.name = name
        self.leaving = False
        self._fade = 0.0
        clips = [clip for path in data_files(f"assets/music/{name}", "*.ogg") if (clip := read_clip(path))]
        self._stems = [clip.load(bus, streamed=True) for clip, bus in zip(clips, itertools.cycle(buses))]
        # A stream takes milliseconds to start, so each waits at a crawl until all can set off together.
        for stem in self._stems:
            stem.set_loop(True)
            stem.set_volume(0)
            stem.set_play_rate(CRAWL)
            stem.play()
        for stem in self._stems:
            stem.set_play_rate(1)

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
