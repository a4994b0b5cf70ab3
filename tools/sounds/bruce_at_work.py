"""Bruce's boots and tools, the people upstairs, and the end of the shift."""

from tools.sounds import synth as s
from tools.sounds.bruce_plumbing import bubbles, creak, rush, splash, write_loop
from tools.sounds.synth import Sound
from tools.sounds.ui import notes, paper


def ratchet(clicks: int, pitch: float) -> Sound:
    return s.sequence((0.038 * i, (0.5 + 0.08 * i) * s.strike(pitch + 25 * i, 0.035, s.METAL)) for i in range(clicks))


def squelch(seconds: float, *pitches: float, seed: int = 0) -> Sound:
    wet = s.noise(seconds, seed) * (0.3 + s.wander(seconds, 70, seed))
    return s.level(s.lowpass(s.resonate(wet, s.glide(seconds, *pitches), 6), 3500) * s.curve(seconds, 0, 1, 0.7, 0))


def boing(pitch: float, seconds: float = 0.6) -> Sound:
    spring = s.glide(seconds, pitch, pitch * 1.5, pitch * 1.7) * s.vibrato(seconds, 15, 0.13)
    return s.tone(spring, seconds, (1, 0.4, 0.25, 0.1)) * s.decay(seconds, 0.005)


def mumble(pitch: float, tune: tuple[float, ...], seed: int) -> Sound:
    """Wordless talk through a ceiling: one syllable for each step of the tune."""
    syllables = []
    for i, step in enumerate(tune):
        seconds = 0.3 if i == len(tune) - 1 else 0.13
        throat = s.saw(s.glide(seconds, pitch * step, pitch * step * 1.08, pitch * step * 0.9), seconds)
        mouth = s.glide(seconds, 300, 520 + 130 * ((i + seed) % 3), 340)
        vowel = s.mix(s.resonate(throat, mouth, 4), 0.5 * s.resonate(throat, mouth * 2.3, 6))
        syllables.append((0.15 * i, vowel * s.hold(seconds, 0.02, 0.05)))
    return s.level(s.lowpass(s.sequence(syllables), 1700))


def write_moves() -> None:
    for n in (1, 2, 3):
        scuff = 0.3 * rush(0.05, 600, 2600, seed=n) * s.decay(0.05)
        s.write(f"bruce/step-{n}", s.room(s.mix(s.strike(120 + 12 * n, 0.09, s.SKIN), scuff), 0.15), 0.3)
        s.write(
            f"bruce/wade-{n}",
            s.mix(squelch(0.26, 500, 1300 + 150 * n, 700, seed=n), 0.4 * bubbles(0.2, 5, 400, 1300, n)),
            0.3,
        )
        s.write(f"bruce/ladder-{n}", s.room(s.mix(s.strike(360 + 45 * n, 0.2, s.METAL), 2 * scuff), 0.2), 0.26)
    whistle = s.tone(s.glide(0.9, 500, 1250, 1150, 620) * s.vibrato(0.9, 9, 0.025), 0.9, (1, 0.08)) * s.hold(
        0.9, 0.04, 0.2
    )
    s.write("bruce/slide", s.room(s.mix(whistle, 0.5 * squelch(0.9, 700, 1800, 900))), 0.45)
    shrug = [
        (0.2 * i, s.tone(s.glide(0.2 + 0.1 * i, *bend), 0.2 + 0.1 * i, (1, 0.1, 0.5, 0, 0.2)) * s.hold(0.2 + 0.1 * i))
        for i, bend in enumerate(((247, 220), (208, 220, 311)))
    ]
    s.write("bruce/shrug", s.room(s.sequence(shrug)), 0.4)
    lips = squelch(0.5, 500, 900, 400) * (s.tone(27, 0.5) > -0.2)
    hose = rush(0.7, 700, 5000, 30) * s.hold(0.7, 0.01, 0.3)
    s.write("bruce/soaked", s.room(s.sequence([(0, splash(0.6, 4)), (0, 0.6 * hose), (0.55, 0.6 * lips)])), 0.8)


def write_tools() -> None:
    strokes = s.sequence(
        (0.5 * i, s.mix(ratchet(6, 1250 + 90 * (i % 2)), 0.7 * s.strike(520 - 50 * (i % 2), 0.16, s.METAL)))
        for i in range(8)
    )
    write_loop("wrench-loop", None, s.room(strokes, 0.2), 0.45)
    plunge = [
        s.sequence([(0, squelch(0.22, 900, 280, seed=i)), (0.25, s.bubble(140 + 8 * (i % 3), 0.16, 2.4))])
        for i in range(8)
    ]
    write_loop("plunger-loop", None, s.room(s.sequence((0.5 * i, each) for i, each in enumerate(plunge)), 0.2), 0.6)
    swish = [
        s.mix(paper(0.5, *((700, 2100), (1900, 600))[i % 2], seed=i), 0.5 * squelch(0.3, 600, 1100, seed=i))
        for i in range(8)
    ]
    write_loop("mop-loop", None, s.sequence((0.5 * i, each) for i, each in enumerate(swish)), 0.36)
    squeaks = [creak(0.26, 500 + 60 * (i % 2), 760, 640, ring_hz=1350) for i in (0, 1)]
    write_loop("valve-loop", None, s.room(s.sequence((0.4 * i, squeaks[i % 2]) for i in range(10)), 0.2), 0.3)
    write_loop(
        "stuck-valve-loop",
        None,
        s.room(s.sequence((i, creak(0.8, 22, 70 + 12 * i, 30, ring_hz=520)) for i in range(4))),
        0.55,
    )
    clunk = s.mix(s.strike(147, 0.25, s.SKIN), 0.25 * s.strike(392, 0.3, s.METAL))
    draining = [(0.15 + 0.09 * i, 0.4 * 0.85**i * s.bubble(700 * 0.86**i, 0.1)) for i in range(7)]
    s.write("bruce/valve-shut", s.room(s.sequence([(0, clunk), *draining])), 0.65)
    filling = [(0.1 + 0.07 * i, 0.35 * s.bubble(260 * 1.17**i, 0.09)) for i in range(8)]
    s.write(
        "bruce/valve-open",
        s.room(s.sequence([(0, 0.7 * clunk), (0.05, 0.5 * squelch(0.8, 300, 900, 1800)), *filling])),
        0.6,
    )
    s.write(
        "bruce/fixed",
        s.room(s.sequence([(0, 0.5 * s.strike(784, 0.25, s.METAL)), (0.1, notes("G5 B5 D6", 0.07, 0.7, s.BELL))]), 0.6),
        0.6,
    )
    cork = s.mix(s.bubble(260, 0.07, 3.2), 0.5 * rush(0.03, 500, 3000) * s.decay(0.03))
    s.write(
        "bruce/unclogged",
        s.room(s.sequence([(0, cork), (0.08, 0.45 * boing(180)), *((start + 0.3, each) for start, each in draining)])),
        0.78,
    )
    s.write(
        "bruce/clean",
        s.room(
            s.sequence([(0, squeaks[0][: s.samples(0.1)] * s.hold(0.1)), (0.12, notes("D6 G6", 0.08, 0.5, s.BELL))])
        ),
        0.4,
    )
    s.write(
        "bruce/done-properly",
        s.room(
            s.mix(notes("G4 B4 D5 G5 D5 G5 B5", 0.075, 0.5), 0.4 * notes("G5 B5 D6 G6 D6 G6 B6", 0.075, 0.6, s.BELL)),
            0.6,
        ),
        0.6,
    )
    s.write("bruce/pick-wrench", s.room(s.mix(ratchet(3, 1300), s.strike(660, 0.25, s.METAL)), 0.2), 0.45)
    s.write("bruce/pick-plunger", s.room(s.bubble(220, 0.12, 2.8), 0.2), 0.55)
    s.write("bruce/pick-mop", s.mix(paper(0.22, 800, 2200), squelch(0.2, 700, 1400)), 0.42)
    s.write("bruce/order", s.room(notes("D5 G5", 0.06, 0.2), 0.2), 0.4)


def write_people() -> None:
    for n, pitch in enumerate((290, 125, 210, 165), 1):
        s.write(f"bruce/tenant-{n}", s.room(mumble(pitch, (1, 0.95, 1.3), n)), 0.45)
        stamps = [(0.17 * i, s.strike(105, 0.16, s.WOOD)) for i in range(3)]
        s.write(
            f"bruce/grumble-{n}",
            s.room(s.sequence([*stamps, (0.5, 1.4 * mumble(pitch, (1.25, 1.1, 1.2, 1, 0.8), n))])),
            0.7,
        )
    ring = s.sequence(
        (start + 0.04 * i, s.strike((1180, 1420)[i % 2], 0.25, s.BELL)) for start in (0, 0.6) for i in range(10)
    )
    s.write("bruce/phone", s.room(ring), 0.5)
    toots = []
    for start, seconds in ((0, 0.22), (0.3, 1.0)):
        bend = 1 - 0.1 * (1 - s.hold(seconds, 0.07, 0.2))
        pipes = [s.tone(s.hertz(note) * bend, seconds, (1, 0.15, 0.2)) for note in ("G5", "B5", "D6")]
        toots.append((start, s.mix(*pipes, 1.2 * rush(seconds, 1500, 5000)) * s.hold(seconds, 0.03, 0.12)))
    s.write("bruce/whistle", s.room(s.sequence(toots), 0.9, 0.3), 0.55)
    slap = rush(0.07, 500, 4000) * s.decay(0.07)
    s.write(
        "bruce/stamp",
        s.room(
            s.sequence(
                [
                    (0, s.strike(92, 0.25, s.SKIN)),
                    (0, slap),
                    (0, 0.6 * s.strike(240, 0.09)),
                    (0.16, 0.15 * s.strike(610, 0.05)),
                ]
            ),
            0.25,
        ),
        0.8,
    )
    for name, chord in (("first", "D5 G5"), ("second", "G5 B5 D6"), ("third", "G5 B5 D6 G6 B6")):
        s.write(
            f"bruce/{name}-star", s.room(s.mix(notes(chord, 0.05, 0.9, s.BELL), notes("G4", 0, 0.4)), 0.8, 0.3), 0.6
        )
    s.write(
        "bruce/chair",
        s.room(s.sequence((0.3 * i, creak(0.2, 420 - 30 * i, 600, ring_hz=1050) / (1 + i / 2)) for i in range(4))),
        0.35,
    )


def main() -> None:
    write_moves()
    write_tools()
    write_people()


if __name__ == "__main__":
    main()
