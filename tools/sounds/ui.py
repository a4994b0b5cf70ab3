"""Buttons and dialogs: wooden toys on a paper desk, all in C major pentatonic so that none clashes."""

from tools.sounds import synth as s
from tools.sounds.synth import Sound


def paper(seconds: float, *pitches: float, seed: int = 0) -> Sound:
    """A sheet sliding over another."""
    grain = 0.6 + 0.4 * s.wander(seconds, 120, seed)
    rush = s.lowpass(s.resonate(s.noise(seconds, seed), s.glide(seconds, *pitches), 1.5), 6000)
    return s.level(rush * grain * s.curve(seconds, 0, 1, 0.6, 0.2, 0))


def tap(pitch: float, seed: int = 0) -> Sound:
    return s.mix(s.strike(pitch, 0.07), 0.7 * s.bandpass(s.noise(0.02, seed), 1200, 5000) * s.decay(0.02))


def notes(names: str, step_s: float, ring_s: float = 0.3, modes: s.Modes = s.MARIMBA) -> Sound:
    return s.sequence((i * step_s, s.strike(s.hertz(name), ring_s, modes)) for i, name in enumerate(names.split()))


def main() -> None:
    for number, pitch in enumerate((510, 523, 540), 1):
        s.write(f"ui/press-{number}", s.room(s.mix(tap(pitch, number), s.bubble(pitch * 0.7, 0.1, 1.5)), 0.15), 0.55)
        s.write(f"ui/type-{number}", s.mix(tap(pitch * (1.3 + 0.1 * number), number), 0.5 * tap(190)), 0.35)
    s.write("ui/hover", s.mix(0.5 * paper(0.05, 2200, 3200), s.strike(s.hertz("G5"), 0.05, s.MARIMBA)), 0.14)
    s.write("ui/back", s.room(notes("G4 C4", 0.075, 0.22), 0.2), 0.5)
    s.write("ui/open", s.room(s.mix(0.6 * paper(0.24, 900, 3200), notes("C5 E5 G5", 0.05)), 0.25), 0.45)
    s.write("ui/close", s.room(s.mix(0.6 * paper(0.2, 3000, 800, seed=1), notes("E5 C5", 0.06, 0.2)), 0.2), 0.4)
    s.write("ui/deny", s.room(s.lowpass(notes("A3 G3", 0.12, 0.18, s.WOOD), 1400), 0.15), 0.55)
    s.write("ui/toggle", s.room(s.sequence([(0, 0.7 * tap(587)), (0.055, tap(880, 1))]), 0.12), 0.45)
    s.write("ui/star", s.room(s.mix(notes("G5 C6 E6 G6", 0.045, 0.7, s.BELL), notes("C5", 0)), 0.7, 0.3), 0.6)
    s.write("ui/whoosh", paper(0.42, 400, 2200, 900, seed=2), 0.42)
    s.write("ui/notice", s.room(s.mix(notes("E5 A5", 0.13, 0.6, s.BELL), notes("E4 A4", 0.13)), 0.5), 0.45)


if __name__ == "__main__":
    main()
