"""Doodle Bridge: a felt marker, a toy two-stroke, a dropped toolbox and a small brass band."""

import numpy as np

from tools.sounds import synth as s
from tools.sounds.synth import Sound
from tools.sounds.ui import notes, paper, tap

IDLE_HZ = 30


def marker() -> Sound:
    """Felt rubbing on paper, which now and then catches and squeaks."""
    seconds = 2.25
    rub = s.bandpass(s.noise(seconds), 1100, 4200) * (0.6 + 0.4 * s.wander(seconds, 70))
    pitch = 1150 + 420 * s.wander(seconds, 6, 1) + 50 * s.wander(seconds, 90, 2)
    squeak = s.tone(pitch, seconds, (1, 0.35, 0.12)) * s.wander(seconds, 7, 3) ** 3
    return s.seamless(s.level(rub) + 0.3 * squeak)


def putt(seed: int) -> Sound:
    """One firing of the cylinder."""
    breath = s.bandpass(s.noise(0.03, seed), 250, 1800) * s.decay(0.03)
    return s.mix(s.strike(105, 0.07, s.SKIN), 0.5 * s.strike(310, 0.04, s.SKIN), 1.1 * breath)


def engine() -> Sound:
    beats = ((beat / IDLE_HZ, putt(beat) * (0.75 if beat % 2 else 1)) for beat in range(IDLE_HZ))
    return s.wrapped(s.sequence(beats), 1)


def firings(*rates_hz: float, count: int) -> Sound:
    """An engine whose speed passes through these rates."""
    starts = np.cumsum(1 / np.interp(np.linspace(0, len(rates_hz) - 1, count), range(len(rates_hz)), rates_hz))
    return s.sequence((start - starts[0], putt(beat) * (1 - beat / count) ** 0.5) for beat, start in enumerate(starts))


def thud(pitch: float, seconds: float) -> Sound:
    return s.tone(s.glide(seconds, pitch * 2, pitch, pitch * 0.7), seconds, (1, 0.4, 0.15)) * s.decay(seconds)


def crash(seed: int) -> Sound:
    pick = np.random.default_rng(seed).uniform
    smash = s.bandpass(s.noise(0.4, seed), 400, 6000) * s.decay(0.4)
    parts = [(0.03 + 0.6 * (n / 8) ** 1.4, 0.4 * 0.85**n * s.strike(pick(380, 950), 0.3, s.METAL)) for n in range(8)]
    spring = s.tone(s.glide(0.5, 190, 330) * s.vibrato(0.5, 17, 0.12), 0.5, (1, 0.4, 0.2)) * s.decay(0.5)
    return s.room(s.sequence([(0, 1.5 * thud(70, 0.35)), (0, 1.6 * smash), (0.16, 0.5 * spring), *parts]), 0.3)


def brass(note: str, seconds: float) -> Sound:
    pitch = s.hertz(note) * s.vibrato(seconds, 6, 0.006) * (1 - 0.03 * np.exp(-60 * s.times(seconds)))
    return s.lowpass(s.saw(pitch, seconds), 2800) * s.hold(seconds, 0.015, seconds / 3)


def fanfare() -> Sound:
    call = [(0.11 * beat, brass(note, 0.11)) for beat, note in enumerate(("G4", "C5", "E5"))]
    call += [(0.33, brass("G5", 0.2)), (0.55, brass("E5", 0.11))]
    chord = [(0.66, 0.6 * brass(note, 0.9)) for note in ("C4", "E4", "C5", "G5")]
    popper = s.mix(s.bubble(260, 0.09, 2.4), s.highpass(s.noise(0.25), 2000) * s.decay(0.25))
    return s.room(s.sequence([(0, popper), *call, *chord, (0.66, 0.4 * notes("C6 E6 G6 C7", 0.06, 0.7, s.BELL))]), 0.6)


def main() -> None:
    s.write("bridge/marker-loop", marker(), 0.5, loop=True)
    s.write("bridge/engine-loop", engine(), 0.55, loop=True)
    s.write("bridge/touch", s.mix(tap(340), 0.4 * s.bubble(900, 0.04)), 0.3)
    s.write("bridge/drawn", s.room(s.sequence([(0, s.bubble(420)), (0.07, s.bubble(630))]), 0.15), 0.35)
    s.write(
        "bridge/erase", s.sequence((0.11 * n, paper(0.13, 700 + 500 * (n % 2), 1000, seed=n)) for n in range(4)), 0.5
    )
    s.write("bridge/hint", s.room(notes("C6 E6 A6", 0.07, 0.5, s.BELL), 0.5), 0.4)
    s.write("bridge/page", s.mix(paper(0.38, 600, 2800, 1200, seed=5), 0.5 * paper(0.2, 4000, 3000, seed=6)), 0.55)
    s.write("bridge/rev", firings(16, 70, 95, 60, count=26), 0.6)
    s.write("bridge/jolt", s.mix(thud(95, 0.14), 0.15 * s.strike(640, 0.12, s.METAL)), 0.55)
    springs = s.tone(s.glide(0.22, 150, 240), 0.22, (1, 0.3)) * s.decay(0.22)
    s.write(
        "bridge/thump",
        s.sequence([(0, 1.4 * thud(58, 0.3)), (0, 0.5 * paper(0.12, 500, 300)), (0.05, 0.25 * springs)]),
        0.75,
    )
    s.write("bridge/pick-up", s.room(notes("E6 B6", 0.05, 0.3, s.BELL), 0.3), 0.4)
    s.write("bridge/sticker", s.mix(tap(210), 0.7 * paper(0.07, 2500, 1200), 0.5 * s.strike(1047, 0.4, s.BELL)), 0.55)
    s.write(
        "bridge/shutter", s.sequence([(0, tap(1500)), (0.03, 0.5 * paper(0.05, 4000, 3000)), (0.08, tap(1100))]), 0.35
    )
    s.write("bridge/not-yet", s.room(s.sequence([(0, brass("E4", 0.16)), (0.18, brass("C4", 0.34))]), 0.3), 0.35)
    screech = s.resonate(s.noise(0.3), s.glide(0.3, 2300, 1500), 14)
    s.write("bridge/skid", screech * s.decay(0.3, 0.02), 0.35)
    s.write("bridge/fall", s.tone(s.glide(1.1, 1300, 1450, 900, 420), 1.1, (1, 0.1)) * s.hold(1.1, 0.05, 0.4), 0.3)
    for number, pitch in enumerate((240, 300, 380), 1):
        s.write(f"bridge/bonk-{number}", s.room(s.mix(s.strike(pitch * 1.5, 0.16), thud(pitch / 2, 0.2)), 0.2), 0.6)
    for number in (1, 2):
        s.write(f"bridge/crash-{number}", crash(number), 0.8)
    s.write("bridge/fanfare", fanfare(), 0.7)


if __name__ == "__main__":
    main()
