"""Doomberg's ropes, switches and fire, the NPC's pastimes, and the dooms."""

from tools.sounds import synth as s
from tools.sounds.doomberg import knock
from tools.sounds.synth import Sound
from tools.sounds.ui import notes, paper, tap

_DETUNES = (0.94, 1.0, 1.07)


def hiss(seconds: float, low_hz: float, high_hz: float, seed: int = 0) -> Sound:
    return s.level(s.bandpass(s.noise(seconds, seed), low_hz, high_hz))


def creak(seconds: float, *pitches: float) -> Sound:
    """Slow pulses through a wooden resonance."""
    return s.level(s.resonate(s.saw(s.glide(seconds, *pitches), seconds), 900, 5)) * s.hold(seconds, 0.02, 0.06)


def squeak(pitch: float, seconds: float = 0.09) -> Sound:
    return s.tone(s.glide(seconds, pitch, pitch * 1.35, pitch * 1.1), seconds, (1, 0.25)) * s.hold(seconds, 0.01, 0.03)


def thump(seconds: float, high_hz: float, low_hz: float) -> Sound:
    return s.tone(s.glide(seconds, high_hz, low_hz, low_hz * 0.8), seconds, (1, 0.4)) * s.decay(seconds)


def knocks() -> None:
    for take, detune in enumerate(_DETUNES, 1):
        ring = s.mix(s.strike(880 * detune, 0.8, s.METAL), 1.5 * thump(0.2, 140, 60))
        s.write(f"doomberg/anvil-{take}", s.room(ring, 0.3), 0.75)
        tin = s.mix(s.strike(245 * detune, 0.28, s.METAL), s.bubble(210 * detune, 0.14, 1.3))
        s.write(f"doomberg/pail-{take}", s.room(tin, 0.12), 0.55)
        s.write(f"doomberg/balloon-{take}", s.mix(s.strike(330 * detune, 0.2, s.SKIN), 0.2 * squeak(900 * detune)), 0.4)
        s.write(f"doomberg/mallet-{take}", s.room(s.mix(knock(190 * detune, 0.2, take), thump(0.12, 160, 80)), 0.2))
        s.write(f"doomberg/tink-{take}", s.strike(1500 * detune, 0.14, s.METAL), 0.35)
        s.write(f"doomberg/creak-{take}", creak(0.22, 38 * detune, 70 * detune), 0.4)


def ropes() -> None:
    s.write("doomberg/tie", s.sequence([(0, paper(0.16, 900, 3200)), (0.1, 0.5 * creak(0.1, 60, 110))]), 0.5)
    s.write("doomberg/twang", s.mix(s.pluck(98, 0.45, 0.8), 0.4 * creak(0.12, 50, 90)), 0.5)
    blades = s.resonate(s.noise(0.11, 3), s.glide(0.11, 3200, 6500), 5) * s.hold(0.11, 0.06, 0.01)
    s.write("doomberg/snip", s.sequence([(0, s.level(blades)), (0.1, s.strike(2300, 0.1, s.METAL))]), 0.6)
    s.write("doomberg/pop", s.room(s.mix(hiss(0.07, 500, 7000) * s.decay(0.07), thump(0.08, 420, 150)), 0.25), 0.8)
    hinge = [(0, s.strike(700, 0.08, s.METAL)), (0.04, 0.5 * creak(0.26, 95, 45)), (0.28, knock(200, 0.18, 1))]
    s.write("doomberg/trapdoor", s.room(s.sequence(hinge), 0.2), 0.65)


def power() -> None:
    s.write("doomberg/plug", s.sequence([(0, tap(900)), (0.05, tap(1500, 1)), (0.06, 0.3 * notes("E6", 0, 0.12))]), 0.5)
    crackle = s.square(s.glide(0.24, 110, 440), 0.24) * s.wander(0.24, 90, 2) * s.hold(0.24)
    s.write("doomberg/switch", s.sequence([(0, knock(820, 0.05, 1)), (0.04, tap(1900)), (0.06, 0.4 * crackle)]), 0.6)
    s.write("doomberg/squeak", s.sequence([(0, squeak(2100)), (0.12, squeak(2500)), (0.22, squeak(2900, 0.14))]), 0.4)
    paws = [(step / 12, (0.5 + 0.3 * (step % 2)) * tap(1000 + 170 * (step % 3), step)) for step in range(24)]
    axle = [(turn / 2, 0.25 * squeak(1500 + 90 * (turn % 2), 0.13)) for turn in range(4)]
    s.write("doomberg/scamper", s.wrapped(s.sequence([*paws, *axle]), 2), 0.28, loop=True)
    rollers = s.wrapped(s.sequence([(step / 8, knock(230 + 40 * (step % 2), 0.07, step)) for step in range(16)]), 2)
    s.write("doomberg/rumble", rollers + 0.35 * s.tone(62, 2, (1, 0.7, 0.4, 0.3)), 0.25, loop=True)
    sprung = s.tone(s.glide(0.35, 150, 330) * s.vibrato(0.35, 30, 0.12), 0.35, (1, 0.5, 0.3)) * s.decay(0.35)
    blow = s.mix(1.6 * thump(0.18, 190, 60), hiss(0.06, 300, 2500) * s.decay(0.06))
    s.write("doomberg/punch", s.room(s.sequence([(0, 0.5 * sprung), (0.05, blow)]), 0.2), 0.8)


def fire() -> None:
    flare = s.level(s.lowpass(s.noise(0.4, 4), 900)) * s.curve(0.4, 0, 1, 0.5, 0.2, 0)
    s.write("doomberg/light", s.sequence([(0, 0.6 * hiss(0.08, 2500, 8000) * s.hold(0.08)), (0.06, flare)]), 0.45)
    s.write("doomberg/puff", hiss(0.25, 500, 2200, 6) * s.curve(0.25, 0, 1, 0.4, 0.1, 0), 0.35)
    s.write("doomberg/fizz", hiss(0.7, 3500, 9000, 7) * (0.3 + s.wander(0.7, 70, 7) ** 3) * s.hold(0.7, 0.02, 0.2), 0.4)
    report = s.mix(1.5 * thump(0.5, 170, 48), s.level(s.lowpass(s.noise(0.55, 8), 1400)) * s.decay(0.55))
    s.write("doomberg/cannon", s.room(report, 0.6, 0.3), 0.84)
    roar = s.level(s.resonate(s.noise(1.3, 9), s.glide(1.3, 400, 1500, 2600), 2)) * s.hold(1.3, 0.05, 0.7)
    whistle = s.tone(s.glide(1.3, 900, 2100, 2500), 1.3) * s.hold(1.3, 0.3, 0.7)
    s.write("doomberg/rocket", roar + 0.16 * whistle, 0.65)


def pastimes() -> None:
    squirt = s.resonate(s.noise(0.35, 3), s.glide(0.35, 500, 950), 8) * s.vibrato(0.35, 36, 0.9) * s.hold(0.35)
    s.write("doomberg/icing", squirt, 0.14)
    s.write("doomberg/gleam", s.room(notes("B6 E7", 0.06, 0.4, s.BELL), 0.3), 0.1)
    bites = [(0.2 * bite, 0.8**bite * hiss(0.08, 700, 3500, bite) * s.decay(0.08)) for bite in range(3)]
    s.write("doomberg/munch", s.sequence(bites), 0.14)
    s.write("doomberg/putt", knock(1400, 0.05, 2), 0.16)


def dooms() -> None:
    wheeze = s.saw(s.glide(0.6, 330, 300, 150) * s.vibrato(0.6, 11, 0.03), 0.6) * s.hold(0.6, 0.05, 0.3)
    flat = [(0, s.strike(520, 1.0, s.METAL)), (0, 2 * thump(0.3, 130, 45)), (0.25, 0.3 * s.lowpass(wheeze, 1800))]
    s.write("doomberg/flattened", s.room(s.sequence(flat), 0.3), 0.84)
    coughs = [(0.75 + 0.22 * n, s.resonate(s.noise(0.14, n), 620 - 90 * n, 3) * s.decay(0.14, 0.01)) for n in range(2)]
    sizzle = 0.08 * hiss(0.9, 4000, 9000) * s.decay(0.9)
    s.write("doomberg/sooty", s.sequence([(0, sizzle), *coughs]), 0.5)
    away = s.tone(s.glide(0.7, 500, 1500, 1900), 0.7) * s.hold(0.7, 0.03, 0.4)
    gong = s.strike(s.hertz("E6"), 0.7, s.BELL)
    s.write("doomberg/punched", s.sequence([(0, 2 * thump(0.2, 200, 60)), (0.05, 0.3 * away), (0.8, 0.6 * gong)]), 0.8)
    yelp = s.saw(s.glide(1.1, 300, 620, 540, 700) * s.vibrato(1.1, 8, 0.04), 1.1)
    s.write(
        "doomberg/carried-off", s.resonate(yelp, s.glide(1.1, 700, 1300), 3) * s.curve(1.1, 0, 1, 0.6, 0.25, 0), 0.5
    )
    cry = s.saw(s.glide(0.7, 520, 880, 820, 480) * s.vibrato(0.7, 9, 0.02), 0.7)
    s.write("doomberg/yowl", s.resonate(cry, s.glide(0.7, 900, 2300, 1500, 800), 3) * s.hold(0.7, 0.04, 0.2), 0.5)
    s.write("doomberg/link", s.mix(s.strike(s.hertz("C5"), 0.22, s.MARIMBA), 0.2 * s.strike(2093, 0.1, s.METAL)), 0.35)


def main() -> None:
    for make in (knocks, ropes, power, fire, pastimes, dooms):
        make()


if __name__ == "__main__":
    main()
