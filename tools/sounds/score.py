"""Turns written tunes, chords and rhythms into a stereo loop.

A bar is a row of quavers, and `|` parts the bars. In a tune, `.` holds the note before and `-` is a rest.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy import signal

from tools.sounds import synth as s
from tools.sounds.band import Instrument
from tools.sounds.synth import Sound

MUSIC_RATE = 32_000
LOUDNESS = 0.17
PEAK = 0.85
DRY_BELOW_HZ = 250  # reverberation turns a bass to mud
STRUM_S = 0.011
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "dim": (0, 3, 6, 9)}


@dataclass(frozen=True)
class Song:
    beats_per_minute: float
    quavers: int
    """In a bar."""
    swing: float
    """How late each second quaver comes, as a share of one."""
    chords: str
    """One a bar."""

    def at(self, quaver: int) -> float:
        return (quaver + self.swing * (quaver % 2)) * 30 / self.beats_per_minute

    @property
    def bars(self) -> int:
        return len(self.chords.split())

    @property
    def seconds(self) -> float:
        return self.at(self.bars * self.quavers)


class Stem:
    """Parts that are heard together. Each method adds one, at a volume and a place from -1, left, to 1."""

    def __init__(self, song: Song) -> None:
        self._song = song
        self._random = np.random.default_rng(0)
        self._sound = np.zeros((s.samples(song.seconds + 5), 2))

    def tune(self, play: Instrument, bars: str, volume: float, pan: float = 0, *, start: int = 0, up: int = 0) -> None:
        """`start` is a bar, counted from 0, and `up` is in semitones."""
        for quaver, note, seconds in self._notes(bars, start):
            self._add(play(s.midi(note) + up, seconds), quaver, volume, pan)

    def backing(
        self, play: Instrument, pattern: str, lowest: str, volume: float, pan: float = 0, bars: range | None = None
    ) -> None:
        """Follows the chords in the octave from `lowest`. In the pattern, `x` is the whole chord, `1` to `4` its
        notes from the bottom, `R`, `T` and `F` its root, third and fifth, and `>` a step up to the next root."""
        chords = [_chord(name) for name in self._song.chords.split()]
        floor = s.midi(lowest)
        for quaver, mark, seconds in self._notes(self._repeated(pattern), 0):
            bar = quaver // self._song.quavers
            if bars is None or bar in bars:
                tones = [floor + (tone - floor) % 12 for tone in chords[bar]]
                rising = [*sorted(tones), min(tones) + 12]
                leading = floor + (chords[(bar + 1) % len(chords)][0] - floor) % 12 - 1
                picks = dict(zip("RTF>1234", (*tones[:3], leading, *rising[:4]), strict=True))
                for string, note in enumerate(sorted(tones) if mark == "x" else [picks[mark]]):
                    self._add(play(note, seconds), quaver, volume, pan, string * STRUM_S)

    def drum(self, sound: Sound, pattern: str, volume: float, pan: float = 0, bars: range | None = None) -> None:
        """`X` is a hit and `x` a soft one."""
        for quaver, mark, _ in self._notes(self._repeated(pattern), 0):
            if bars is None or quaver // self._song.quavers in bars:
                self._add(sound, quaver, volume * (1 if mark == "X" else 0.5), pan)

    def loop(self) -> Sound:
        bass = s.lowpass(self._sound, DRY_BELOW_HZ, order=1)
        sides = [s.mix(bass[:, side], s.room((self._sound - bass)[:, side], 1.4, 0.3, seed=side)) for side in (0, 1)]
        return s.wrapped(s.highpass(np.stack(sides, axis=1), 40), self._song.seconds)

    def _repeated(self, pattern: str) -> str:
        return "|".join([pattern] * (self._song.bars // len(pattern.split("|"))))

    def _notes(self, bars: str, start: int) -> Iterator[tuple[int, str, float]]:
        """Each note's quaver, name and seconds."""
        for bar in bars.split("|"):
            if len(bar.split()) != self._song.quavers:
                raise ValueError(f"the bar {bar!r} does not have {self._song.quavers} quavers")
        marks = bars.replace("|", " ").split()
        for index, mark in enumerate(marks):
            if mark not in ".-":
                held = next((i for i, later in enumerate(marks[index + 1 :], 1) if later != "."), len(marks) - index)
                quaver = start * self._song.quavers + index
                yield quaver, mark, round(self._song.at(quaver + held) - self._song.at(quaver), 3)

    def _add(self, sound: Sound, quaver: int, volume: float, pan: float, late_s: float = 0) -> None:
        """Nobody plays dead on the beat, or every note alike."""
        start = s.samples(self._song.at(quaver) + late_s + self._random.uniform(0, 0.008))
        volume *= self._random.uniform(0.85, 1) * (0.85 if quaver % 2 else 1)
        angle = (pan + 1) * np.pi / 4
        self._sound[start : start + len(sound)] += volume * np.outer(sound, (np.cos(angle), np.sin(angle)))


def _chord(name: str) -> list[int]:
    parts = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not parts or parts[2] not in QUALITIES:
        raise ValueError(f"{name!r} is not a chord")
    return [s.midi(f"{parts[1]}0") + step for step in QUALITIES[parts[2]]]


def write_music(name: str, stems: Mapping[str, Stem]) -> None:
    """Writes assets/music/NAME/. The mixer brings the stems in, in this order, and all of them leave headroom."""
    loops = [stem.loop() for stem in stems.values()]
    gain = min(PEAK / np.abs(np.cumsum(loops, axis=0)).max(), LOUDNESS / np.sum(loops, axis=0).std())
    for number, (title, loop) in enumerate(zip(stems, loops, strict=True), 1):
        # A Fourier resampling takes its input for a loop, so the seam stays whole.
        resampled = signal.resample(gain * loop, round(len(loop) * MUSIC_RATE / s.RATE))
        s.write_ogg(s.ASSETS / "music" / name / f"{number}-{title}.ogg", resampled, rate=MUSIC_RATE, quality=0.16)
