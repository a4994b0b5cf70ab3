"""What a poked thing says, and the sounds of the deep flood, the jetter and the gas."""

from tools.sounds import synth as s
from tools.sounds.bruce_at_work import boing, mumble, ratchet, squelch
from tools.sounds.bruce_plumbing import STEADY_S, bubbles, creak, rush, splash
from tools.sounds.synth import Sound
from tools.sounds.ui import notes


def call(seconds: float, pitches: tuple[float, ...], vowel: tuple[float, ...], rough: float = 0) -> Sound:
    """An animal's cry: a buzzing throat, through a mouth that opens and closes."""
    throat = s.saw(s.glide(seconds, *pitches) * s.vibrato(seconds, 6, 0.015), seconds) * s.vibrato(seconds, 31, rough)
    mouth = s.glide(seconds, *vowel)
    voiced = s.mix(s.resonate(throat, mouth, 4), 0.5 * s.resonate(throat, mouth * 2.1, 6), 0.15 * throat)
    return s.level(s.lowpass(voiced, 4200) * s.hold(seconds, 0.012, seconds / 3))


def whistle(seconds: float, *pitches: float) -> Sound:
    return s.tone(s.glide(seconds, *pitches), seconds, (1, 0.12)) * s.hold(seconds, 0.008, seconds / 3)


def repeated(sound: Sound, count: int, gap_s: float) -> Sound:
    return s.sequence((gap_s * beat, sound * 0.88**beat) for beat in range(count))


def creatures() -> dict[str, Sound]:
    laugh = [call(0.09, (pitch, pitch * 0.9), (1100, 900)) for pitch in (520, 560, 500, 460, 420)]
    return {
        "quack": repeated(call(0.15, (310, 250), (900, 1500, 1000), 0.5), 2, 0.19),
        "meow": call(0.6, (520, 760, 700, 480), (700, 1500, 1300, 650)),
        "woof": repeated(call(0.14, (260, 330, 170), (450, 850, 400), 0.3), 2, 0.22),
        "squeak": repeated(whistle(0.08, 2100, 3000, 2500), 3, 0.11),
        "tweet": s.sequence((0.1 * beat, whistle(0.07, 2600 + 300 * (beat % 2), 3900, 3000)) for beat in range(5)),
        "cuckoo": repeated(s.sequence([(0, whistle(0.18, 784, 790)), (0.22, whistle(0.28, 622, 618))]), 2, 0.6),
        "hoot": s.sequence([(0, whistle(0.16, 400, 420)), (0.24, whistle(0.4, 430, 400, 370))]),
        "croak": repeated(call(0.16, (95, 140), (500, 900), 1), 2, 0.2),
        "honk": repeated(call(0.2, (330, 345, 300), (800, 1100), 0.2), 2, 0.25),
        "roar": call(0.7, (120, 170, 150, 90), (400, 850, 700, 350), 0.8),
        "boo": s.tone(s.glide(0.9, 330, 520, 480, 300) * s.vibrato(0.9, 6, 0.04), 0.9) * s.hold(0.9, 0.1, 0.4),
        "giggle": s.sequence((0.12 * beat, sound) for beat, sound in enumerate(laugh)),
        "hello": mumble(260, (1, 1.5, 1.25), 1),
        "beep": s.sequence(
            (0.09 * beat, s.square(hz, 0.08) * s.hold(0.08, 0.004, 0.01))
            for beat, hz in enumerate((660, 990, 495, 1320))
        ),
    }


def things() -> dict[str, Sound]:
    clinks = (2100, 2650, 1850, 3100, 2400)
    return {
        "boing": boing(190),
        "ding": repeated(s.strike(1760, 0.6, s.BELL), 2, 0.12),
        "bong": repeated(s.strike(196, 1.1, s.BELL), 2, 0.5),
        "clang": s.sequence((0.11 * beat, s.strike(hz, 0.5, s.METAL)) for beat, hz in enumerate((420, 310, 530, 370))),
        "clink": s.sequence((0.07 * beat, s.strike(hz, 0.18, s.BELL)) for beat, hz in enumerate(clinks)),
        "knock": repeated(s.strike(240, 0.12), 3, 0.1),
        "creak": repeated(creak(0.3, 60, 130, ring_hz=520), 2, 0.42),
        "whirr": s.lowpass(s.saw(s.glide(1.1, 50, 170, 190, 70), 1.1), 1200)
        * s.vibrato(1.1, 11, 0.4)
        * s.hold(1.1, 0.1, 0.4),
        "click": ratchet(2, 1500),
        "flutter": rush(0.5, 500, 3000) * s.vibrato(0.5, 15, 1) * s.hold(0.5),
        "bubble": bubbles(0.6, 16, 300, 1300),
        "pop": s.mix(s.bubble(380, 0.07, 3), 0.3 * s.strike(900, 0.03)),
        "squelch": squelch(0.4, 400, 1400, 500),
        "sizzle": rush(0.8, 3000, 9000, 60) * s.decay(0.8, 0.02),
        "toot": s.mix(whistle(0.6, 900, 1250, 1280), 0.3 * rush(0.6, 2000, 5000) * s.hold(0.6)),
        "tune": notes("C5 E5 G5 E5 A5 G5 E5 C6", 0.13, 0.5, s.BELL),
        "strum": s.sequence(
            (0.05 * beat, s.pluck(s.hertz(note), 0.8)) for beat, note in enumerate(("G4", "C4", "E4", "A4"))
        ),
        "twinkle": notes("E6 G6 B6 E7", 0.06, 0.5, s.BELL),
    }


def write_shift() -> None:
    s.write("bruce/stroke", s.lowpass(s.mix(squelch(0.45, 300, 700, 350), 0.5 * bubbles(0.4, 6, 250, 800)), 1400), 0.25)
    s.write("bruce/plop", s.room(splash(0.4, 2)), 0.4)
    s.write(
        "bruce/pick-jetter", s.sequence([(0, ratchet(2, 900)), (0.08, 0.5 * rush(0.2, 2500, 8000) * s.decay(0.2))]), 0.5
    )
    engine = s.lowpass(s.saw(64, STEADY_S), 500) * s.vibrato(STEADY_S, 16, 0.5)
    s.write("bruce/jetter-loop", s.seamless(s.mix(rush(STEADY_S, 1200, 7000, 40), 0.8 * engine)), 0.45, loop=True)
    s.write("bruce/gas-loop", s.seamless(rush(STEADY_S, 4500, 11000, 3)), 0.35, loop=True)
    alarm = s.sequence((0.085 * beat, whistle(0.06, 3300, 4300, 3600)) for beat in range(7))
    s.write("bruce/canary", s.room(alarm), 0.35)
    whoomph = s.lowpass(s.noise(0.7), 380) * s.decay(0.7, 0.03)
    s.write("bruce/backfire", s.room(s.mix(s.level(whoomph), s.strike(70, 0.4, s.SKIN))), 0.7)
    s.write("bruce/join", s.room(notes("G4 C5 E5 G5", 0.07, 0.4)), 0.5)
    s.write("bruce/leave", s.room(notes("G5 E5 C5", 0.09, 0.4)), 0.4)
    s.write(
        "bruce/find", s.room(s.sequence([(0, boing(260, 0.35)), (0.2, notes("C6 E6 G6 C7", 0.07, 0.7, s.BELL))])), 0.6
    )
    sting = (call(seconds, (hz, hz), (900, 1300)) for hz, seconds in ((196, 0.16), (185, 0.16), (262, 0.6)))
    s.write("bruce/moment", s.room(s.sequence(zip((0, 0.2, 0.42), sting, strict=True))), 0.5)


def main() -> None:
    for name, sound in (creatures() | things()).items():
        s.write(f"pokes/{name}", s.room(sound, 0.25, 0.15), 0.45)
    write_shift()


if __name__ == "__main__":
    main()
