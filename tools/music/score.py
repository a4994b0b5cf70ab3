"""Turns written tunes, chords and rhythms into a stereo loop.

A bar is a row of quavers, and `|` parts the bars. In a melody, `.` holds the note before and `-` is a rest.
"""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import signal

from tools.music.band import Drum, Instrument, Note, perform
from tools.sounds import synth as s
from tools.sounds.synth import Sound

MUSIC_RATE = 32_000
FIRST_STEM_QUALITY, ADDED_STEM_QUALITY = 0.16, 0.0
"""Vorbis's. An added stem is never heard alone, so it can be a quarter smaller."""
LOUDNESS = 0.17
PEAK = 0.85
DRY_BELOW_HZ = 250  # reverberation turns a bass to mud
STRUM_S = 0.009
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6, 9),
}
SECTION_BARS = 8
EVERY_SECTION = range(100)
_LIFTED_EARLY_S = 0.04
"""A key comes up this long before the next goes down, or the same note twice would be cut short."""
_LOUDNESS_OVER_S = 0.1


@dataclass(frozen=True)
class Section:
    """Eight bars."""

    chords: str
    """One a bar."""
    melody: str


@dataclass(frozen=True)
class Song:
    beats_per_minute: float
    quavers: int
    """In a bar."""
    swing: float
    """How late each second quaver comes, as a share of one."""
    sections: Sequence[Section]
    echo: float = 0.3

    def at(self, quaver: int) -> float:
        return (quaver + self.swing * (quaver % 2)) * 30 / self.beats_per_minute

    @property
    def chords(self) -> list[list[int]]:
        """Each bar's, from its root up."""
        return [_chord(name) for section in self.sections for name in section.chords.split()]

    @property
    def melody(self) -> str:
        return "|".join(section.melody for section in self.sections)

    @property
    def bars(self) -> int:
        return SECTION_BARS * len(self.sections)

    @property
    def seconds(self) -> float:
        return self.at(self.bars * self.quavers)


def verse_and_answer(opening: Section, verse_ending: Section, answer_ending: Section) -> tuple[Section, Section]:
    """Two sections that start with the same four bars."""

    def ending_with(ending: Section) -> Section:
        return Section(f"{opening.chords} {ending.chords}", f"{opening.melody} | {ending.melody}")

    return ending_with(verse_ending), ending_with(answer_ending)


class Stem:
    """Parts that are heard together. Each method adds one, at a volume and a place from -1, left, to 1.

    A part is brought to its volume whatever its instrument, so a tune at 1 stands over chords at 0.5.
    `during` holds the sections in which it plays, counted from 0.
    """

    def __init__(self, song: Song) -> None:
        self._song = song
        self._random = np.random.default_rng(0)
        self._sound: Sound = np.zeros((1, 2))

    def tune(
        self, player: Instrument, volume: float, pan: float = 0, during: Container[int] = EVERY_SECTION, *, up: int = 0
    ) -> None:
        """The melody, `up` so many semitones."""
        marks = self._marks(self._song.melody, during)
        self._add(player, [self._note(s.midi(name) + up, *when) for name, *when in marks], volume, pan)

    def harmony(
        self, player: Instrument, volume: float, pan: float = 0, during: Container[int] = EVERY_SECTION, *, up: int = 0
    ) -> None:
        """Moves with the melody, on the nearest note of the chord that is a third or more below it."""
        chords, notes = self._song.chords, []
        for name, quaver, length in self._marks(self._song.melody, during):
            ceiling = s.midi(name) + up - 3
            key = max(ceiling - (ceiling - tone) % 12 for tone in chords[quaver // self._song.quavers])
            notes.append(self._note(key, quaver, length))
        self._add(player, notes, volume, pan)

    def backing(
        self,
        player: Instrument,
        pattern: str,
        lowest: str,
        volume: float,
        pan: float = 0,
        during: Container[int] = EVERY_SECTION,
    ) -> None:
        """Follows the chords in the octave from `lowest`. In the pattern, `x` is the whole chord, `1` to `4` its
        notes from the bottom, `R`, `T` and `F` its root, third and fifth, and `>` a step up to the next root."""
        chords, floor, notes = self._song.chords, s.midi(lowest), []
        for mark, quaver, length in self._marks(self._repeated(pattern), during):
            bar = quaver // self._song.quavers
            tones = [floor + (tone - floor) % 12 for tone in chords[bar]]
            rising = [*sorted(tones), min(tones) + 12]
            leading = floor + (chords[(bar + 1) % len(chords)][0] - floor) % 12 - 1
            picks = dict(zip("RTF>1234", (*tones[:3], leading, *rising[:4]), strict=True))
            for string, key in enumerate(sorted(tones) if mark == "x" else [picks[mark]]):
                notes.append(self._note(key, quaver, length, late_s=string * STRUM_S))
        self._add(player, notes, volume, pan)

    def drum(
        self, drum: Drum, pattern: str, volume: float, pan: float = 0, during: Container[int] = EVERY_SECTION
    ) -> None:
        """`X` is a hit and `x` a soft one."""
        marks = self._marks(self._repeated(pattern), during)
        hits = [self._note(drum.value, *when, force=1 if mark == "X" else 0.72) for mark, *when in marks]
        self._add(drum, hits, volume, pan)

    def loop(self) -> Sound:
        bass = s.lowpass(self._sound, DRY_BELOW_HZ, order=1)
        treble = self._sound - bass
        sides = [s.mix(bass[:, side], s.room(treble[:, side], 1.4, self._song.echo, seed=side)) for side in (0, 1)]
        return s.wrapped(s.highpass(np.stack(sides, axis=1), 40), self._song.seconds)

    def _repeated(self, pattern: str) -> str:
        return "|".join([pattern] * (self._song.bars // len(pattern.split("|"))))

    def _marks(self, bars: str, during: Container[int]) -> Iterator[tuple[str, int, int]]:
        """Each mark that starts a note, its quaver, and how many quavers it lasts."""
        quavers = self._song.quavers
        for bar in bars.split("|"):
            if len(bar.split()) != quavers:
                raise ValueError(f"the bar {bar!r} does not have {quavers} quavers")
        marks = bars.replace("|", " ").split()
        if not len(marks) // quavers == len(self._song.chords) == self._song.bars:
            raise ValueError(f"every section needs {SECTION_BARS} bars and as many chords")
        for quaver, mark in enumerate(marks):
            if mark not in ".-" and quaver // quavers // SECTION_BARS in during:
                later = enumerate([*marks[quaver + 1 :], "-"], 1)
                yield mark, quaver, next(length for length, following in later if following != ".")

    def _note(self, key: int, quaver: int, length: int, *, force: float = 1, late_s: float = 0) -> Note:
        """Nobody plays dead on the beat, or every note alike."""
        start_s = self._song.at(quaver) + late_s + self._random.uniform(0, 0.008)
        force *= self._random.uniform(0.72, 0.8) * (0.92 if quaver % 2 else 1)
        return Note(key, start_s, self._song.at(quaver + length) - _LIFTED_EARLY_S - start_s, force)

    def _add(self, player: Instrument | Drum, notes: Sequence[Note], volume: float, pan: float) -> None:
        sound = perform(player, notes)
        angle = (pan + 1) * np.pi / 4
        self._sound = s.mix(self._sound, volume / _loudness(sound) * np.outer(sound, (np.cos(angle), np.sin(angle))))


def _loudness(sound: Sound) -> float:
    """The root mean square of its louder moments."""
    size = s.samples(_LOUDNESS_OVER_S)
    levels = sound[: len(sound) // size * size].reshape(-1, size).std(axis=1)
    return float(np.percentile(levels[levels > levels.max() / 10], 80))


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
        resampled = signal.resample_poly(gain * loop, MUSIC_RATE, s.RATE, padtype="wrap")  # so the seam stays whole
        quality = FIRST_STEM_QUALITY if number == 1 else ADDED_STEM_QUALITY
        s.write_ogg(s.ASSETS / "music" / name / f"{number}-{title}.ogg", resampled, rate=MUSIC_RATE, quality=quality)
