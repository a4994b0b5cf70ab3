"""Doomberg's toys: what each is made of, and what becomes of the tea."""

from tools.sounds import synth as s
from tools.sounds.synth import Sound
from tools.sounds.ui import notes, paper, tap

CHINA: s.Modes = ((1, 1, 1), (1.47, 0.6, 0.7), (2.31, 0.5, 0.5), (3.4, 0.3, 0.3))


def knock(pitch: float, seconds: float, seed: int) -> Sound:
    return s.mix(s.strike(pitch, seconds), s.bandpass(s.noise(0.03, seed), pitch, pitch * 7) * s.decay(0.03))


def boing(pitch: float) -> Sound:
    bend = s.glide(0.45, pitch, pitch * 2.1, pitch * 2.4) * s.vibrato(0.45, 24, 0.11)
    return s.tone(bend, 0.45, (1, 0.5, 0.3, 0.15)) * s.decay(0.45)


def boom(seed: int) -> Sound:
    thump = s.tone(s.glide(0.7, 130, 45, 32), 0.7, (1, 0.4)) * s.decay(0.7)
    roar = s.lowpass(s.noise(1.1, seed), 900) * s.decay(1.1) * (0.5 + s.wander(1.1, 40, seed))
    return s.room(s.mix(thump, 4 * roar, s.noise(0.12, seed) * s.decay(0.12)), 0.5, 0.25)


def trombone(note: str, seconds: float, droop: float = 1.0) -> Sound:
    pitch = s.glide(seconds, s.hertz(note) * 0.97, s.hertz(note), s.hertz(note) * droop) * s.vibrato(seconds, 6, 0.012)
    return s.resonate(s.saw(pitch, seconds), s.glide(seconds, 420, 1200, 500), 2) * s.hold(seconds, 0.03, 0.08)


def impacts() -> None:
    for take, detune in enumerate((0.94, 1.0, 1.07), 1):
        bounce = s.mix(s.strike(190 * detune, 0.2, s.SKIN), 0.7 * s.bubble(150 * detune, 0.12, 1.6))
        s.write(f"doomberg/rubber-{take}", bounce)
        s.write(f"doomberg/crate-{take}", s.room(s.mix(knock(135 * detune, 0.2, take), knock(310, 0.08, take)), 0.15))
        s.write(f"doomberg/clack-{take}", s.room(knock(1150 * detune, 0.06, take), 0.1), 0.6)
        s.write(f"doomberg/plank-{take}", s.room(knock(340 * detune, 0.16, take), 0.15))
        s.write(f"doomberg/iron-{take}", s.strike(420 * detune, 0.22, s.METAL), 0.5)
        s.write(f"doomberg/boing-{take}", boing(170 * detune), 0.55)
        s.write(f"doomberg/flop-{take}", s.lowpass(knock(95 * detune, 0.14, take), 600), 0.6)
        s.write(f"doomberg/boom-{take}", boom(take), 0.84)
    s.write("doomberg/catapult", s.mix(knock(220, 0.2, 0), 0.6 * paper(0.35, 500, 3500)))


def gadgets() -> None:
    """The fan and the magnet are heard for as long as they work. Whole cycles make their loops seamless."""
    for take, detune in enumerate((0.94, 1.0, 1.07), 1):
        rattle = [(0.025 * n, 0.6**n * s.strike(760 * detune, 0.1, s.METAL)) for n in range(4)]
        s.write(f"doomberg/grille-{take}", s.sequence(rattle), 0.45)
        s.write(f"doomberg/clank-{take}", s.mix(s.strike(290 * detune, 0.4, s.METAL), knock(520, 0.05, take)), 0.6)
        swoop = s.glide(0.38, 900 * detune, 210, 1300 * detune) * s.vibrato(0.38, 32, 0.05)
        s.write(f"doomberg/warp-{take}", s.room(s.tone(swoop, 0.38, (1, 0.3)) * s.hold(0.38, 0.02, 0.15), 0.3), 0.45)
    air = s.seamless(s.bandpass(s.noise(2.25, 5), 250, 1500)) * s.vibrato(2, 18, 0.35)
    s.write("doomberg/whirr", s.level(air) + 0.2 * s.tone(90, 2, (1, 0.6, 0.4)), 0.3, loop=True)
    hum = s.tone(110, 2, (1, 0.5, 0.35, 0.15)) + 0.6 * s.tone(112, 2, (1, 0.4, 0.3))
    s.write("doomberg/hum", hum, 0.22, loop=True)
    s.write("doomberg/hint", s.room(notes("E5 B5 E6", 0.07, 0.4, s.BELL), 0.4), 0.4)


def main() -> None:
    impacts()
    gadgets()
    shards = [(0.25 + 0.045 * n**1.3, 0.5 * 0.8**n * s.strike(2100 + n * 677 % 1500, 0.16, CHINA)) for n in range(8)]
    bonk = s.mix(knock(260, 0.25, 1), s.tone(s.glide(0.3, 620, 180), 0.3) * s.decay(0.3))
    s.write("doomberg/doom", s.room(s.sequence([(0, bonk), *shards]), 0.3), 0.8)
    sighs = [(0.24 * n, trombone(note, 0.22)) for n, note in enumerate(("Eb3", "D3", "Db3"))]
    s.write("doomberg/lament", s.room(s.sequence([*sighs, (0.72, trombone("C3", 0.8, 0.93))]), 0.4), 0.5)
    s.write("doomberg/run", s.sequence([*((0.04 * n, 0.5 * tap(700 + 60 * n, n)) for n in range(5)), (0.2, _bell())]))
    s.write("doomberg/rewind", s.mix(paper(0.3, 3500, 500), 0.4 * notes("G5 E5 C5 G4", 0.05, 0.12)), 0.45)
    s.write("doomberg/remove", s.mix(s.bubble(520, 0.12, 0.45), 0.5 * paper(0.14, 2500, 900)), 0.5)
    s.write("doomberg/ratchet", s.sequence([(0, tap(1300)), (0.03, 0.6 * tap(1700, 1))]), 0.35)
    s.write("doomberg/sweep", paper(0.5, 600, 2600, 500, seed=3), 0.55)
    s.write("doomberg/tally", s.strike(s.hertz("C6"), 0.09, s.MARIMBA), 0.35)
    s.write("doomberg/badge", s.room(notes("C5 E5 G5 C6 G5 C6", 0.08, 0.5, s.BELL), 0.5), 0.55)
    slurp = s.resonate(s.noise(0.5, 2), s.glide(0.5, 1100, 2600), 7) * s.vibrato(0.5, 28, 0.8) * s.hold(0.5, 0.1, 0.1)
    s.write("doomberg/sip", slurp, 0.14)
    fall = s.tone(s.glide(0.8, 2200, 700), 0.8) * s.hold(0.8)
    s.write("doomberg/whistle", fall, 0.3)
    keys = (s.pluck(s.hertz(note), 1.8, 0.9) for note in ("C2", "Db2", "G2", "Ab2", "D3", "Eb3", "B3", "C4", "F#4"))
    s.write("doomberg/piano", s.room(s.mix(2 * knock(80, 0.4, 2), *keys), 0.6), 0.84)


def _bell() -> Sound:
    return s.strike(s.hertz("G6"), 0.6, s.BELL)


if __name__ == "__main__":
    main()
