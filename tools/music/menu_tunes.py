"""The tunes of the hub, Doodle Bridge and Doomberg's sandbox. Each is a verse, its answer, a middle and the answer."""

from tools.music.band import Drum, Instrument
from tools.music.score import Section, Song, Stem, verse_and_answer


def hub() -> dict[str, Stem]:
    """A music-box waltz in C."""
    verse, answer = verse_and_answer(
        Section("C Em F C", "E5 . . D5 E5 G5 | B4 . . . G4 . | A4 . . G4 A4 C5 | G4 . . . . -"),
        Section("Dm G7 C G7", "F4 . A4 . D5 . | F5 . . E5 D5 . | E5 . C5 . G4 . | D5 . . . - -"),
        Section("Dm G7 C C", "D5 . F5 . A5 . | G5 . . F5 B4 D5 | C5 . . . . . | - - - - G4 ."),
    )
    middle = Section(
        "F G Em Am Dm Fm C G7",
        """A5 . . . F5 . | G5 . . . D5 . | G5 . E5 . B4 . | C5 . . B4 C5 E5 |
        F5 . . . A4 . | Ab4 . C5 . F5 . | E5 . . . C5 . | D5 . B4 . G4 .""",
    )
    song = Song(112, 6, 0.08, (verse, answer, middle, answer))
    waltz = Stem(song)
    waltz.tune(Instrument.MUSIC_BOX, 1, -0.15, (0, 1, 3))
    waltz.tune(Instrument.FLUTE, 0.85, 0.15, (2,))
    waltz.harmony(Instrument.CLARINET, 0.4, 0.35, (3,))
    waltz.backing(Instrument.DOUBLE_BASS, "R . . . - -", "F2", 0.85)
    waltz.backing(Instrument.NYLON_GUITAR, "- - x . x -", "G3", 0.42, 0.4)
    waltz.backing(Instrument.STRINGS, "x . . . . .", "E3", 0.25, -0.4, (1, 2, 3))
    waltz.backing(Instrument.HARP, "1 2 3 4 3 2", "C4", 0.35, -0.5, (2,))
    waltz.drum(Drum.SHAKER, "- - X - x -", 0.04, 0.2, (1, 2, 3))
    return {"waltz": waltz}


def bridge() -> dict[str, Stem]:
    """A Sunday drive in F, whistled over a guitar."""
    verse, answer = verse_and_answer(
        Section("F Dm Gm C7", "C5 . A4 C5 . F5 . . | E5 D5 . A4 . . - - | Bb4 . G4 Bb4 . D5 . . | C5 Bb4 . G4 . . - -"),
        Section("F Bb G7 C7", "A4 . C5 . F5 . G5 A5 | G5 F5 . D5 . . F5 . | D5 . B4 . G4 A4 B4 D5 | C5 . . . - - - -"),
        Section("F7 Bb C7 F", "A4 . C5 . Eb5 . F5 G5 | F5 . D5 . Bb4 . D5 . | E5 . C5 . G5 . E5 . | F5 . . . - - - -"),
    )
    middle = Section(
        "Bb Bbm F D7 Gm G7 C C7",
        """D5 . . . F5 . D5 . | Db5 . . . F5 . Db5 . | C5 . . A4 . . C5 . | D5 . . . F#5 . A5 . |
        G5 . . D5 . . Bb4 . | B4 . D5 . F5 . D5 . | E5 . . . G5 . . . | C5 . - - - - - -""",
    )
    song = Song(104, 8, 0.3, (verse, answer, middle, answer))
    drive = Stem(song)
    drive.tune(Instrument.MARIMBA, 0.9, -0.2, (0,))
    drive.tune(Instrument.WHISTLE, 0.75, 0.1, (1, 3))
    drive.tune(Instrument.CLARINET, 0.9, -0.2, (2,), up=-12)
    drive.harmony(Instrument.MARIMBA, 0.5, -0.3, (3,))
    drive.backing(Instrument.NYLON_GUITAR, "x . x x - x x -", "A3", 0.45, 0.4)
    drive.backing(Instrument.DOUBLE_BASS, "R . . - F . . - | R . . - F . . >", "F2", 0.85)
    drive.backing(Instrument.CELESTA, "- - 1 2 3 - 4 -", "F5", 0.2, -0.5, (2,))
    drive.drum(Drum.RIM, "- - X - - - X x", 0.08, -0.3)
    drive.drum(Drum.SHAKER, "X x X x X x X x", 0.05, 0.6, (1, 2, 3))
    return {"drive": drive}


def doomberg() -> dict[str, Stem]:
    """A plot hatched on tiptoe in D minor, to a ticking clock."""
    verse, answer = verse_and_answer(
        Section(
            "Dm Dm Gm A7", "D4 - F4 - A4 - G#4 A4 | F4 - D4 - - - A3 - | Bb3 - D4 - G4 - F#4 G4 | E4 - C#4 - - - A3 -"
        ),
        Section(
            "Dm Bb E7 A7", "D4 - F4 - A4 - D5 - | D5 C5 Bb4 - F4 - Bb4 - | B4 - G#4 - E4 - D4 - | C#4 - E4 - A4 . . -"
        ),
        Section(
            "D7 Gm A7 Dm", "D4 - F#4 - A4 - C5 - | Bb4 A4 G4 - D5 . . Bb4 | A4 - G4 - E4 - C#4 - | D4 . . - - - - -"
        ),
    )
    middle = Section(
        "Gm C7 F Bb Gm G#dim A A7",
        """G4 . . . Bb4 . D5 . | E5 . . . C5 . Bb4 . | A4 . . . C5 . F5 . | D5 . . . Bb4 . F4 . |
        G4 . . A4 Bb4 . G4 . | G#4 . B4 . D5 . F5 . | E5 . . . C#5 . . . | A4 - G4 - F4 - E4 -""",
    )
    song = Song(116, 8, 0.12, (verse, answer, middle, answer))
    plot = Stem(song)
    plot.tune(Instrument.PIZZICATO, 1, -0.2, (0,))
    plot.tune(Instrument.CLARINET, 0.9, 0.15, (1, 3))
    plot.tune(Instrument.ACCORDION, 0.7, -0.15, (2,))
    plot.tune(Instrument.MARIMBA, 0.45, -0.4, (3,), up=12)
    plot.backing(Instrument.DOUBLE_BASS, "R . - - F . - - | R . - - F . > -", "F2", 0.85)
    plot.backing(Instrument.PIZZICATO, "- - x - - - x -", "F3", 0.4, 0.45)
    plot.backing(Instrument.STRINGS, "x . . . . . . .", "G3", 0.25, -0.4, (2,))
    plot.backing(Instrument.BASSOON, "R - - - F - - -", "F2", 0.4, 0.2, (3,))
    plot.drum(Drum.TICK, "X - - - X - - -", 0.08, -0.6)
    plot.drum(Drum.TOCK, "- - X - - - X -", 0.08, 0.6)
    return {"plot": plot}


TUNES = {"hub": hub, "bridge": bridge, "doomberg": doomberg}
