"""The General MIDI instruments that the tunes use, and FluidSynth playing them from the FluidR3 sound font."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np
import soundfile

from tools.sounds.synth import RATE, Sound

SOUND_FONT = Path(os.environ.get("CUTAWAY_SOUND_FONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
RINGS_ON_S = 3
_TICKS_PER_S = 960
"""At a MIDI file's default tempo and resolution."""
_DRUM_CHANNEL = 9


class Instrument(IntEnum):
    """Programs, counted from 0."""

    PIANO = 0
    HONKY_TONK = 3
    HARPSICHORD = 6
    CELESTA = 8
    GLOCKENSPIEL = 9
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    ORGAN = 16
    ACCORDION = 21
    HARMONICA = 22
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    ELECTRIC_GUITAR = 27
    MUTED_GUITAR = 28
    DOUBLE_BASS = 32
    BASS_GUITAR = 33
    VIOLIN = 40
    CELLO = 42
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    CHOIR = 53
    TRUMPET = 56
    TROMBONE = 57
    TUBA = 58
    MUTED_TRUMPET = 59
    HORN = 60
    BRASS = 61
    TENOR_SAX = 66
    BARITONE_SAX = 67
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    PICCOLO = 72
    FLUTE = 73
    RECORDER = 74
    WHISTLE = 78
    OCARINA = 79
    BANJO = 105
    FIDDLE = 110
    STEEL_DRUM = 114


class Drum(IntEnum):
    """Keys of the standard kit."""

    KICK = 36
    RIM = 37
    SNARE = 38
    CLAP = 39
    HI_HAT = 42
    LOW_TOM = 45
    RIDE = 51
    TAMBOURINE = 54
    SPLASH = 55
    COWBELL = 56
    BONGO = 60
    CONGA = 63
    AGOGO = 67
    GUIRO = 73
    CLAVES = 75
    TICK = 76
    TOCK = 77
    TRIANGLE = 81
    SHAKER = 82
    SLEIGH_BELLS = 83
    CASTANETS = 85


@dataclass(frozen=True)
class Note:
    key: int
    start_s: float
    seconds: float
    force: float
    """From 0 to 1."""


def perform(instrument: Instrument | Drum, notes: Sequence[Note]) -> Sound:
    """The notes in mono, with no reverberation. The same notes always give the same samples."""
    with tempfile.TemporaryDirectory() as folder:
        score, recording = Path(folder, "part.mid"), Path(folder, "part.wav")
        _midi_file(instrument, notes).save(score)
        options = ["-niq", "-R", "0", "-C", "0", "-O", "float", "-r", str(RATE), "-o", "synth.dynamic-sample-loading=1"]
        subprocess.run(["fluidsynth", *options, "-F", recording, SOUND_FONT.resolve(strict=True), score], check=True)
        return np.asarray(soundfile.read(recording)[0].mean(axis=1))


def _midi_file(instrument: Instrument | Drum, notes: Sequence[Note]) -> mido.MidiFile:
    channel, program = (_DRUM_CHANNEL, 0) if isinstance(instrument, Drum) else (0, instrument.value)
    presses = [(note.start_s, note.key, round(127 * note.force)) for note in notes]
    releases = [(note.start_s + note.seconds, note.key, 0) for note in notes]
    track, now = mido.MidiTrack([mido.Message("program_change", channel=channel, program=program)]), 0
    for at_s, key, velocity in sorted(presses + releases):
        tick = round(at_s * _TICKS_PER_S)
        track.append(mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=RINGS_ON_S * _TICKS_PER_S))
    return mido.MidiFile(tracks=[track])
