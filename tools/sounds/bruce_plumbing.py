"""The building's sounds. Each failure has a register and a rhythm of its own, to be told apart by ear."""

import numpy as np

from tools.sounds import synth as s
from tools.sounds.synth import Sound

LOOP_S = 4.0
STEADY_S = LOOP_S + 0.25
"""What `seamless` needs to leave LOOP_S."""


def bubbles(seconds: float, count: int, low_hz: float, high_hz: float, seed: int = 0) -> Sound:
    """Big bubbles are low and slow; small ones are high and quick."""
    random = np.random.default_rng(seed)
    pitches = np.exp(random.uniform(np.log(low_hz), np.log(high_hz), count))
    return s.level(
        s.sequence(
            (
                random.uniform(0, seconds),
                random.uniform(0.3, 1) * s.bubble(pitch, 0.02 + 28 / pitch, random.uniform(1.3, 2)),
            )
            for pitch in pitches
        )
    )


def rush(seconds: float, low_hz: float, high_hz: float, flutter_hz: float = 18, seed: int = 0) -> Sound:
    flutter = 0.6 + 0.4 * s.wander(seconds, flutter_hz, seed)
    return s.level(s.bandpass(s.noise(seconds, seed), low_hz, high_hz) * flutter)


def splash(seconds: float, seed: int = 0) -> Sound:
    body = rush(seconds, 400, 5500, 50, seed) * s.decay(seconds, 0.008)
    return s.mix(body, 0.3 * bubbles(seconds * 0.7, int(seconds * 40), 500, 2600, seed), 0.6 * s.bubble(170, 0.12))


def creak(seconds: float, *rates_hz: float, ring_hz: float = 700) -> Sound:
    """Metal that sticks and slips: a train of clicks through its own resonances."""
    slips = np.cumsum(s.glide(seconds, *rates_hz) * (0.9 + 0.2 * s.wander(seconds, 25))) / s.RATE
    clicks = np.diff(np.floor(slips), prepend=0)
    rung = s.mix(*(s.resonate(clicks, ring_hz * ratio, 14) / ratio for ratio in (1, 1.7, 2.9)))
    return s.level(rung * s.hold(seconds, 0.04, 0.08))


def plink(pitch: float) -> Sound:
    return s.mix(s.bubble(pitch, 0.09, 2.1), 0.25 * s.strike(pitch / 3, 0.03))


def motor(seconds: float, pitch: s.Curve) -> Sound:
    chug = 0.65 + 0.35 * s.tone(pitch / 12, seconds)
    return s.level(s.bandpass(s.saw(pitch, seconds), 110, 1100) * chug)


def write_loop(name: str, steady: Sound | None, rhythm: Sound | None, peak: float) -> None:
    parts = [] if steady is None else [s.seamless(steady)]
    parts += [] if rhythm is None else [s.wrapped(rhythm, LOOP_S)]
    s.write(f"bruce/{name}", s.mix(*parts), peak, loop=True)


def write_lasting_sounds() -> None:
    drops = s.sequence((0.8 * i + 0.1, plink(pitch)) for i, pitch in enumerate((900, 1080, 840, 1010, 950)))
    write_loop("drip-loop", None, s.room(drops, 0.7, 0.35), 0.5)
    write_loop("spray-loop", rush(STEADY_S, 1800, 5200, 26), 0.3 * bubbles(LOOP_S, 160, 1300, 3600), 0.42)
    torrent = s.mix(rush(STEADY_S, 90, 700, 9, 1), 0.6 * rush(STEADY_S, 600, 3000, 14, 2))
    write_loop("burst-loop", torrent, 0.45 * bubbles(LOOP_S, 260, 250, 1400, 1), 0.7)
    kettle = s.level(s.resonate(s.noise(STEADY_S, 3), 2350 * s.vibrato(STEADY_S, 0.75, 0.03), 120))
    puffs = rush(STEADY_S, 5000, 10_000, 3, 4) * s.vibrato(STEADY_S, 1.0, 0.5)
    write_loop("steam-loop", s.mix(0.45 * kettle, puffs), None, 0.3)
    gulps = s.sequence(
        (second + 0.16 * i, (1 - 0.2 * i) * s.bubble(135 + 30 * i + 7 * second, 0.16, 1.7))
        for second in range(4)
        for i in range(3)
    )
    write_loop("clog-loop", 0.45 * rush(STEADY_S, 60, 220, 7, 5), s.room(np.tanh(2.5 * gulps)), 0.55)
    blops = [
        s.tone(s.glide(0.3, pitch, pitch * 0.55, pitch * 1.3), 0.3, (1, 0.3)) * s.decay(0.3, 0.05)
        for pitch in (330, 260, 390)
    ]
    ooze = s.level(s.resonate(s.noise(STEADY_S, 6), 450 + 700 * s.wander(STEADY_S, 2.5, 6), 7))
    write_loop("grease-loop", 0.3 * ooze, s.sequence(zip((0.2, 1.7, 2.8), blops, strict=True)), 0.45)
    wings = s.bandpass(s.saw(205 + 70 * s.wander(STEADY_S, 5, 7), STEADY_S), 350, 2600)
    fly = s.level(wings * s.wander(STEADY_S, 2, 8) ** 2)
    write_loop("sewage-loop", 0.4 * fly, s.lowpass(bubbles(LOOP_S, 34, 110, 380, 2), 900), 0.5)
    lapping = s.lowpass(rush(STEADY_S, 200, 900, 2, 9), 1200) * s.vibrato(STEADY_S, 0.5, 0.7)
    write_loop("flood-loop", lapping, 0.25 * bubbles(LOOP_S, 14, 300, 800, 3), 0.4)
    knocks = s.sequence(
        (0.25 * i, (0.6, 0.3, 1, 0.4)[i % 4] * s.strike(196 + i % 3 * 9, 0.22, s.METAL)) for i in range(16)
    )
    write_loop("pressure-loop", None, s.room(knocks), 0.45)
    write_loop("pump-loop", motor(STEADY_S, 72), None, 0.16)
    # Two soft notes of the music's own key: urgent, but never frightening.
    notes = [s.tone(s.hertz(note), 0.42, (1, 0.1, 0.2)) * s.hold(0.42, 0.06, 0.2) for note in ("D5", "B4")]
    write_loop(
        "alarm-loop", None, s.room(s.sequence((start + 0.45 * i, notes[i]) for start in (0, 2) for i in (0, 1))), 0.3
    )


def write_failures() -> None:
    ping = s.strike(1480, 0.35, s.METAL)
    s.write(
        "bruce/drip", s.room(s.sequence([(0, 0.3 * ping), (0.14, plink(820)), (0.36, plink(1150))]), 0.6, 0.3), 0.65
    )
    squirt = s.level(s.resonate(s.noise(0.8), s.glide(0.8, 1200, 4200, 3400, 3000), 3)) * s.decay(0.8, 0.02)
    s.write("bruce/spray", s.room(s.mix(0.25 * s.strike(880, 0.3, s.METAL), s.bubble(420, 0.06, 2.5), squirt)), 0.7)
    thump = s.tone(s.glide(0.4, 170, 55, 45), 0.4, (1, 0.4)) * s.decay(0.4)
    bolts = [(0.35 + 0.13 * i, 0.12 / (i + 1) * s.strike(1900 + 230 * i, 0.15, s.METAL)) for i in range(3)]
    s.write(
        "bruce/burst",
        s.room(s.sequence([(0, thump), (0, 0.4 * s.strike(233, 0.7, s.METAL)), (0.03, splash(1.3)), *bolts]), 0.6),
        0.82,
    )
    s.write("bruce/steam", s.room(rush(1.0, 3500, 9000, 6) * s.curve(1.0, 0, 1, 0.8, 0.55, 0.3, 0.1, 0)), 0.5)
    gulps = [(0.15 * i, np.tanh(2 * s.bubble(330 * 0.8**i, 0.15, 1.6))) for i in range(4)]
    s.write("bruce/clog", s.room(s.sequence([*gulps, (0.62, s.strike(98, 0.3, s.SKIN))])), 0.7)
    slurp = s.level(s.resonate(s.noise(0.6, 2), s.glide(0.6, 1400, 500, 900, 300), 8)) * s.hold(0.6, 0.1, 0.2)
    s.write("bruce/grease", s.room(s.sequence([(0, slurp), (0.5, s.bubble(150, 0.25, 2.2))])), 0.62)
    raspberry = s.saw(s.glide(0.9, 95, 120, 70, 52) * (0.85 + 0.3 * s.wander(0.9, 30)), 0.9) * s.hold(0.9, 0.03, 0.3)
    parp = s.level(s.resonate(raspberry, s.glide(0.9, 350, 700, 260), 2.5))
    s.write(
        "bruce/sewage",
        s.room(
            s.sequence(
                [(0, parp), (0.55, 0.7 * s.lowpass(splash(0.8, 3), 1300)), (0.6, 0.5 * bubbles(0.7, 9, 110, 350))]
            )
        ),
        0.75,
    )
    s.write("bruce/gurgle", s.room(s.lowpass(bubbles(0.7, 12, 180, 520, 4), 1200)), 0.4)
    s.write(
        "bruce/trap-filling", s.room(s.sequence((0.28 * i, s.bubble(190 * 1.2**i, 0.26, 1.25)) for i in range(3))), 0.35
    )
    quake = rush(1.3, 70, 260, 14, 7) * s.curve(1.3, 0, 0.6, 1, 0)
    s.write("bruce/rumble", s.room(s.mix(quake, 0.5 * bubbles(1.1, 10, 110, 260, 5))), 0.6)
    s.write("bruce/rust", s.room(creak(0.55, 28, 60, 35, ring_hz=1150)), 0.35)
    s.write("bruce/strain", s.room(creak(1.2, 45, 90, 210, ring_hz=420), 0.6), 0.6)
    peel = rush(0.55, 900, 4500, 90, 4) * (s.square(s.glide(0.55, 45, 150), 0.55) > 0) * s.hold(0.55, 0.15, 0.02)
    s.write("bruce/tape-peel", s.room(peel), 0.45)
    twang = s.tone(s.glide(0.4, 420, 190, 170) * s.vibrato(0.4, 26, 0.1), 0.4, (1, 0.5, 0.3)) * s.decay(0.4)
    s.write("bruce/tape-snap", s.room(s.sequence([(0, peel[-s.samples(0.15) :]), (0.15, 0.7 * twang)])), 0.65)
    sparks = s.level(s.bandpass(s.square(100, 0.45), 500, 5000)) * (s.wander(0.45, 28, 5) > 0.4)
    s.write(
        "bruce/pump-short",
        s.room(s.sequence([(0, 0.7 * sparks), (0.3, motor(1.1, s.glide(1.1, 110, 60, 22)) * s.curve(1.1, 1, 0.7, 0))])),
        0.6,
    )
    s.write(
        "bruce/pump-start",
        s.room(s.mix(0.4 * s.strike(420, 0.08), motor(1.2, s.glide(1.2, 25, 80, 95, 72)) * s.hold(1.2, 0.2, 0.5))),
        0.55,
    )
    flame = rush(0.8, 90, 800, 20, 6)
    s.write(
        "bruce/boiler-on",
        s.room(
            s.sequence(
                [*((0.09 * i, 0.2 * s.strike(2100, 0.03)) for i in range(3)), (0.27, flame * s.decay(0.8, 0.07))]
            )
        ),
        0.6,
    )
    s.write(
        "bruce/boiler-off",
        s.room(
            s.sequence(
                [
                    (0, flame * s.curve(0.8, 0, 0.7, 0.2, 0.05, 0)),
                    (0, 0.5 * s.strike(330, 0.1)),
                    *((0.5 + 0.2 * i, 0.06 * s.strike(1700, 0.08, s.METAL)) for i in range(3)),
                ]
            )
        ),
        0.5,
    )


def main() -> None:
    write_lasting_sounds()
    write_failures()


if __name__ == "__main__":
    main()
