"""The four pieces. Each has thirty-two bars: a verse, its answer, a middle eight and the answer again."""

from tools.sounds import band
from tools.sounds.score import Song, Stem, write_music

AFTER_VERSE, MIDDLE, LAST = range(8, 32), range(16, 24), range(24, 32)


def hub() -> None:
    """A music-box waltz in C."""
    opening = "E5 . . D5 E5 G5 | B4 . . . G4 . | A4 . . G4 A4 C5 |"
    verse = opening + "G4 . . . . - | F4 . A4 . D5 . | F5 . . E5 D5 . | E5 . C5 . G4 . | D5 . . . - -"
    answer = opening + "E5 . . . C#5 . | D5 . F5 . A5 . | G5 . . F5 B4 D5 | C5 . . . . . | - - - - G4 ."
    middle = """A5 . . . F5 . | G5 . . . D5 . | G5 . E5 . B4 . | C5 . . B4 C5 E5 |
                F5 . . . A4 . | Ab4 . C5 . F5 . | E5 . . . C5 . | D5 . B4 . G4 ."""
    under = "G4 . . . . . | E4 . . . . . | F4 . . . . . | G4 . . . E4 . | F4 . . . . . | D4 . . . F4 . | E4 . . . . ."
    answered = "C Em F A7 Dm G7 C C"
    stem = Stem(Song(112, 6, 0.08, f"C Em F C Dm G7 C G7 {answered} F G Em Am Dm Fm C G7 {answered}"))
    stem.tune(band.music_box, f"{verse} | {answer}", 0.5, -0.15)
    stem.tune(band.whistler, middle, 0.26, 0.15, start=16)
    stem.tune(band.music_box, answer, 0.5, -0.15, start=24)
    stem.tune(band.clarinet, under, 0.13, 0.35, start=24)
    stem.backing(band.double_bass, "R . . . - -", "F2", 0.33)
    stem.backing(band.ukulele, "- - x . x -", "G3", 0.11, 0.4)
    stem.backing(band.strings, "x . . . . .", "E3", 0.055, -0.4, AFTER_VERSE)
    stem.backing(band.marimba, "1 2 3 4 3 2", "C4", 0.13, -0.5, MIDDLE)
    stem.drum(band.BRUSH, "- - X - x -", 0.04, 0.2, AFTER_VERSE)
    write_music("hub", {"waltz": stem})


def bridge() -> None:
    """A Sunday drive in F, whistled over a ukulele."""
    opening = "C5 . A4 C5 . F5 . . | E5 D5 . A4 . . - - | Bb4 . G4 Bb4 . D5 . . | C5 Bb4 . G4 . . - - |"
    verse = opening + "A4 . C5 . F5 . G5 A5 | G5 F5 . D5 . . F5 . | D5 . B4 . G4 A4 B4 D5 | C5 . . . - - - -"
    answer = opening + "A4 . C5 . Eb5 . F5 G5 | F5 . D5 . Bb4 . D5 . | E5 . C5 . G5 . E5 . | F5 . . . - - - -"
    middle = """D5 . . . F5 . D5 . | Db5 . . . F5 . Db5 . | C5 . . A4 . . C5 . | D5 . . . F#5 . A5 . |
                G5 . . D5 . . Bb4 . | B4 . D5 . F5 . D5 . | E5 . . . G5 . . . | C5 . - - - - - -"""
    answered = "F Dm Gm C7 F7 Bb C7 F"
    stem = Stem(Song(104, 8, 0.3, f"F Dm Gm C7 F Bb G7 C7 {answered} Bb Bbm F D7 Gm G7 C C7 {answered}"))
    stem.tune(band.marimba, verse, 0.5, -0.2)
    stem.tune(band.whistler, answer, 0.24, 0.1, start=8)
    stem.tune(band.clarinet, middle, 0.25, -0.2, start=16, up=-12)
    stem.tune(band.whistler, answer, 0.2, 0.1, start=24)
    stem.tune(band.marimba, answer, 0.3, -0.3, start=24, up=-12)
    stem.backing(band.ukulele, "x . x x - x x -", "A3", 0.1, 0.4)
    stem.backing(band.double_bass, "R . . - F . . - | R . . - F . . >", "F2", 0.33)
    stem.backing(band.music_box, "- - 1 2 3 - 4 -", "F5", 0.08, -0.5, MIDDLE)
    stem.drum(band.BRUSH, "- - X - - - X x", 0.08, -0.3)
    stem.drum(band.SHAKER, "X x X x X x X x", 0.04, 0.6, AFTER_VERSE)
    write_music("bridge", {"drive": stem})


def doomberg() -> None:
    """A plot hatched on tiptoe in D minor, to a ticking clock."""
    opening = "D4 - F4 - A4 - G#4 A4 | F4 - D4 - - - A3 - | Bb3 - D4 - G4 - F#4 G4 | E4 - C#4 - - - A3 - |"
    verse = opening + "D4 - F4 - A4 - D5 - | D5 C5 Bb4 - F4 - Bb4 - | B4 - G#4 - E4 - D4 - | C#4 - E4 - A4 . . -"
    answer = opening + "D4 - F#4 - A4 - C5 - | Bb4 A4 G4 - D5 . . Bb4 | A4 - G4 - E4 - C#4 - | D4 . . - - - - -"
    middle = """G4 . . . Bb4 . D5 . | E5 . . . C5 . Bb4 . | A4 . . . C5 . F5 . | D5 . . . Bb4 . F4 . |
                G4 . . A4 Bb4 . G4 . | G#4 . B4 . D5 . F5 . | E5 . . . C#5 . . . | A4 - G4 - F4 - E4 -"""
    answered = "Dm Dm Gm A7 D7 Gm A7 Dm"
    stem = Stem(Song(116, 8, 0.12, f"Dm Dm Gm A7 Dm Bb E7 A7 {answered} Gm C7 F Bb Gm G#dim A A7 {answered}"))
    stem.tune(band.pizzicato, verse, 0.62, -0.2)
    stem.tune(band.clarinet, answer, 0.3, 0.15, start=8)
    stem.tune(band.squeezebox, middle, 0.24, -0.15, start=16)
    stem.tune(band.clarinet, answer, 0.26, 0.15, start=24)
    stem.tune(band.marimba, answer, 0.3, -0.4, start=24, up=12)
    stem.backing(band.double_bass, "R . - - F . - - | R . - - F . > -", "F2", 0.33)
    stem.backing(band.pizzicato, "- - x - - - x -", "F3", 0.13, 0.45)
    stem.backing(band.strings, "x . . . . . . .", "G3", 0.055, -0.4, MIDDLE)
    stem.backing(band.horn, "R - - - F - - -", "F2", 0.16, 0.2, LAST)
    stem.drum(band.TICK, "X - - - X - - -", 0.06, -0.6)
    stem.drum(band.TOCK, "- - X - - - X -", 0.06, 0.6)
    stem.drum(band.BRUSH, "- - X - - - X - | - - X - - x X x", 0.07, 0, AFTER_VERSE)
    write_music("doomberg", {"plot": stem})


def bruce() -> None:
    """A bush-band shuffle in G. It never turns anxious: the worse the mess, the more of the band joins in."""
    opening = "G4 . B4 D5 . B4 D5 . | E5 D5 B4 G4 . . - - | C5 . E5 G5 . E5 C5 . | D5 . B4 . . . - D4 |"
    verse = opening + "E4 . G4 B4 . G4 B4 . | C#5 B4 A4 E4 . . G4 . | F#4 . A4 . D5 . E5 D5 | C5 . A4 . F#4 . D4 ."
    answer = opening + "E4 . G4 C5 . G4 E5 . | E5 C#5 A4 G4 . . E4 . | D4 . F#4 A4 . C5 B4 A4 | G4 . . . - - - -"
    middle = """E5 . . . E5 D5 C5 . | E5 . G5 . E5 . C#5 . | D5 . . . B4 . G4 . | G#4 . B4 . E5 . D5 . |
                C5 . . . A4 B4 C5 . | C#5 . . . A4 B4 C#5 . | D5 . D5 . A4 . F#4 . | D5 - - - D4 E4 F#4 ."""
    answered = "G G C G C A7 D7 G"
    song = Song(120, 8, 0.28, f"G G C G Em A7 D D7 {answered} C C#dim G E7 Am A7 D D7 {answered}")
    tune = f"{verse} | {answer} | {middle} | {answer}"
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(band.marimba, tune, 0.45, -0.15)
    cosy.backing(band.double_bass, "R . . - F . . - | R . . - F . . >", "E2", 0.33)
    cosy.backing(band.ukulele, "- - x . - - x x", "G3", 0.14, 0.35)
    busy.backing(band.banjo, "1 3 4 2 3 4 1 3", "G3", 0.34, -0.55)
    busy.drum(band.SHAKER, "X x X x X x X x", 0.11, 0.55)
    busy.drum(band.KICK, "X - - - X - - -", 0.25)
    busy.drum(band.BRUSH, "- - X - - - X -", 0.14, 0.1)
    soggy.tune(band.squeezebox, tune, 0.2, 0.25, up=-12)
    soggy.backing(band.double_bass, "- - T . - - R -", "E2", 0.22)
    soggy.drum(band.PIPE, "- - - X - - - - | - - - X - x X -", 0.1, -0.7)
    soggy.drum(band.TOCK, "- X - - - X - -", 0.09, 0.7)
    chaos.backing(band.horn, "x . - x - - - - | - x - x . . - -", "B3", 0.14, -0.35)
    chaos.tune(band.whistler, tune, 0.09, 0.4, up=12)
    chaos.drum(band.SNARE, "- - X - - x X - | - - X - - x X - | - - X - - x X - | - x X x X x X X", 0.22, 0.1)
    chaos.drum(band.KICK, "- - X - - - X -", 0.2)
    write_music("bruce", {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos})


def main() -> None:
    for piece in (hub, bridge, doomberg, bruce):
        piece()


if __name__ == "__main__":
    main()
