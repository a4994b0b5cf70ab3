"""A tune for each of Doomberg's sets. The first stem is for thinking by, and the second joins while a machine runs."""

from tools.music.band import Drum, Instrument
from tools.music.score import Section, Song, Stem, verse_and_answer


def garden() -> dict[str, Stem]:
    """A picnic in G, with one cloud in every fourth bar."""
    verse, answer = verse_and_answer(
        Section("G C G Cm", "D5 . B4 G4 . B4 | C5 . E5 G5 . . | D5 . B4 G4 A4 B4 | C5 . Eb5 G4 . ."),
        Section("G Em A7 D7", "B4 . D5 G5 . F#5 | E5 . B4 G4 . B4 | A4 B4 C#5 E5 . C#5 | D5 . . C5 . A4"),
        Section("G Am D7 G", "B4 . D5 G5 . B5 | A5 . E5 C5 . E5 | D5 . C5 A4 . F#4 | G4 . . . - -"),
    )
    middle = Section(
        "Em B7 Em B7 C G A7 D7",
        """E5 - G5 B5 - G5 | F#5 - D#5 B4 - - | E5 - G5 B5 - G5 | A5 - F#5 D#5 - - |
        E5 . . G5 . E5 | D5 . . B4 . G4 | C#5 . E5 G5 . E5 | F#5 . . A4 B4 C5""",
    )
    song = Song(112, 6, 0, (verse, answer, middle, answer))
    building, running = (Stem(song) for _ in range(2))
    building.tune(Instrument.FLUTE, 0.8, -0.15, (0, 3))
    building.tune(Instrument.OBOE, 0.65, 0.15, (1,))
    building.tune(Instrument.PIZZICATO, 0.9, -0.2, (2,), up=-12)
    building.backing(Instrument.NYLON_GUITAR, "1 2 3 4 3 2", "G3", 0.5, 0.4)
    building.backing(Instrument.DOUBLE_BASS, "R . . F . -", "E2", 0.75)
    running.harmony(Instrument.CLARINET, 0.45, -0.4)
    running.backing(Instrument.BASSOON, "R - F R - F", "C3", 0.45, 0.2)
    running.backing(Instrument.STRINGS, "x . . . . .", "D4", 0.3, -0.3)
    running.drum(Drum.TAMBOURINE, "X - x X x x", 0.08, 0.55)
    return {"building": building, "running": running}


def kitchen() -> dict[str, Stem]:
    """A cha-cha in A minor, on the pots and pans."""
    verse, answer = verse_and_answer(
        Section(
            "Am Am Dm E7", "E5 - E5 - C5 A4 - C5 | - E5 - D#5 E5 . - - | F5 - F5 - D5 A4 - D5 | - B4 - G#4 E4 . - -"
        ),
        Section(
            "Am F B7 E7", "A4 - C5 - E5 - A5 . | - A5 - F5 C5 . A4 . | B4 - D#5 - F#5 - A5 - | G#5 - E5 E5 E5 - - -"
        ),
        Section(
            "Am Dm E7 Am", "A5 - E5 - C5 - E5 . | - F5 - D5 A4 . F5 . | E5 - D5 - B4 - G#4 - | A4 - A4 A4 A4 - - -"
        ),
    )
    middle = Section(
        "Dm G7 C F Dm Am B7 E7",
        """A5 . . F5 . . D5 . | G5 . . F5 . . B4 . | G5 . . E5 . . C5 . | F5 . . C5 . . A4 . |
        D5 . F5 . A5 . F5 . | E5 . C5 . A4 . C5 . | B4 . . D#5 . . F#5 . | E5 - - - E4 G#4 B4 D5""",
    )
    song = Song(116, 8, 0, (verse, answer, middle, answer))
    building, running = (Stem(song) for _ in range(2))
    building.tune(Instrument.VIBRAPHONE, 0.9, -0.15, (0, 1, 3))
    building.tune(Instrument.FLUTE, 0.7, 0.15, (2,))
    building.backing(Instrument.PIANO, "- - x - - x - x", "G3", 0.38, 0.4)
    building.backing(Instrument.DOUBLE_BASS, "R . . F . . R -", "E2", 0.8)
    building.drum(Drum.CLAVES, "X - - X - - X - | - - X - X - - -", 0.06, -0.6)
    running.harmony(Instrument.MUTED_TRUMPET, 0.35, 0.3)
    running.drum(Drum.COWBELL, "X - x - X - x -", 0.13, -0.4)
    running.drum(Drum.CONGA, "- - x - - - X X", 0.3, 0.4)
    running.drum(Drum.BONGO, "X x - x X x - x", 0.15, -0.2)
    running.drum(Drum.GUIRO, "X - x x X - x x", 0.07, 0.65)
    return {"building": building, "running": running}


def castle() -> dict[str, Stem]:
    """A court dance in D minor, with a fanfare in the middle."""
    verse, answer = verse_and_answer(
        Section("Dm C Dm Am", "D5 . D5 E5 F5 . A5 . | G5 . E5 . C5 D5 E5 . | F5 . D5 . A5 G5 F5 . | E5 . . . A4 . - -"),
        Section(
            "F C Gm A", "F5 . F5 G5 A5 . C6 . | G5 . E5 F5 G5 . E5 . | D5 . G5 . Bb5 A5 G5 . | A5 . E5 . C#5 . A4 ."
        ),
        Section("F G A D", "A5 . F5 G5 A5 . F5 . | G5 . B5 . G5 E5 D5 . | E5 . C#5 D5 E5 . C#5 . | D5 . . . . . - -"),
    )
    middle = Section(
        "F F C C Bb Gm A A7",
        """C5 . C5 C5 F5 . C5 . | A4 . C5 . F5 . . . | G4 . G4 G4 C5 . G4 . | E5 . C5 . G5 . . . |
        F5 . D5 . Bb4 . D5 . | G5 . D5 . Bb4 . G4 . | A4 . A4 A4 C#5 . E5 . | A5 . . . G5 . E5 .""",
    )
    song = Song(112, 8, 0, (verse, answer, middle, answer), echo=0.45)
    building, running = (Stem(song) for _ in range(2))
    building.tune(Instrument.RECORDER, 0.7, -0.15, (0, 3))
    building.tune(Instrument.OBOE, 0.65, 0.15, (1,))
    building.tune(Instrument.HORN, 0.85, -0.1, (2,), up=-12)
    building.backing(Instrument.HARPSICHORD, "x . 2 3 x . 3 2", "F3", 0.38, 0.4)
    building.backing(Instrument.CELLO, "R . . - F . R -", "D2", 0.55)
    running.harmony(Instrument.TRUMPET, 0.42, -0.35)
    running.backing(Instrument.TIMPANI, "R - - - F - F F", "F2", 0.6, 0.1)
    running.drum(Drum.LOW_TOM, "X - x x X - x -", 0.25, -0.3)
    running.drum(Drum.TAMBOURINE, "- - X - - - X x", 0.09, 0.55)
    return {"building": building, "running": running}


def factory() -> dict[str, Stem]:
    """An assembly line in E minor."""
    verse, answer = verse_and_answer(
        Section(
            "Em Em C7 B7",
            "E4 E4 G4 E4 A#4 B4 - G4 | E4 E4 G4 E4 D5 - B4 - | C5 C5 Bb4 G4 E4 - G4 - | F#4 - D#4 - B3 - - -",
        ),
        Section(
            "Am Em F#7 B7",
            "A4 A4 C5 A4 D#5 E5 - C5 | B4 B4 G4 E4 B4 - G4 - | F#4 - A#4 - C#5 - E5 - | D#5 D5 C#5 C5 B4 - - -",
        ),
        Section(
            "Am Em B7 Em", "A4 A4 C5 A4 E5 - A5 - | G5 - E5 - B4 - G4 - | F#4 G4 A4 A#4 B4 - D#5 - | E5 - B4 - E4 - - -"
        ),
    )
    middle = Section(
        "C G C G Am Em C7 B7",
        """G4 . . . E4 . G4 . | B4 . . . G4 . - - | C5 . . . G4 . C5 . | D5 . . . B4 . - - |
        E5 . . C5 . . A4 . | B4 . . G4 . . E4 . | Bb4 . . G4 . . C5 . | B4 - A4 - F#4 - D#4 -""",
    )
    song = Song(128, 8, 0, (verse, answer, middle, answer))
    building, running = (Stem(song) for _ in range(2))
    building.tune(Instrument.MARIMBA, 0.95, -0.15, (0, 1, 3))
    building.tune(Instrument.TENOR_SAX, 0.7, 0.15, (2,), up=-12)
    building.tune(Instrument.CLARINET, 0.45, 0.3, (3,))
    building.backing(Instrument.BASSOON, "R - F - R - F -", "D2", 0.6)
    building.backing(Instrument.MUTED_GUITAR, "- x - x - x - x", "G3", 0.3, 0.45)
    building.drum(Drum.AGOGO, "- - - - - - X - | - - - - - - - -", 0.08, -0.65)
    running.tune(Instrument.XYLOPHONE, 0.38, 0.4, up=12)
    running.backing(Instrument.BRASS, "x - - x - - - - | - - x - - - x -", "G3", 0.5, -0.35)
    running.drum(Drum.KICK, "X - - - X - - -", 0.5)
    running.drum(Drum.SNARE, "- - X - - - X x", 0.24, 0.1)
    running.drum(Drum.HI_HAT, "x X x X x X x X", 0.06, 0.55)
    return {"building": building, "running": running}


def moon() -> dict[str, Stem]:
    """A waltz in C that takes a long time to come down."""
    verse, answer = verse_and_answer(
        Section("Cmaj7 D Cmaj7 D", "G4 . . . E5 . | F#5 . . . D5 . | G4 . . . B5 . | A5 . . . . -"),
        Section("Em Ab Fm G", "G5 . . . E5 . | Eb5 . . . C5 . | Ab4 . C5 . F5 . | D5 . . . . -"),
        Section("Em Ab Bb C", "B5 . . . G5 . | C6 . . . Eb5 . | F5 . D5 . Bb4 . | C5 . . . . -"),
    )
    middle = Section(
        "Am Fm Am Fm Ebmaj7 F Ab G",
        """E5 . . . A5 . | Ab5 . . . F5 . | E5 . . . C6 . | C6 . Ab5 . F5 . |
        G5 . . . D5 . | A5 . . . C5 . | Eb5 . . . Ab5 . | G5 . D5 . B4 .""",
    )
    song = Song(96, 6, 0, (verse, answer, middle, answer), echo=0.6)
    building, running = (Stem(song) for _ in range(2))
    building.tune(Instrument.VIBRAPHONE, 0.9, -0.15, (0, 2))
    building.tune(Instrument.WHISTLE, 0.6, 0.15, (1, 3))
    building.backing(Instrument.HARP, "1 2 3 4 3 2", "G3", 0.5, 0.4)
    building.backing(Instrument.CHOIR, "x . . . . .", "E3", 0.28, -0.4)
    building.backing(Instrument.DOUBLE_BASS, "R . . . . -", "E2", 0.7)
    running.harmony(Instrument.HORN, 0.5, -0.3, up=-12)
    running.backing(Instrument.CELESTA, "4 3 2 4 3 1", "C5", 0.3, 0.55)
    running.backing(Instrument.PIZZICATO, "- - x - x -", "G3", 0.4, -0.5)
    running.backing(Instrument.TIMPANI, "R - - - - - | R - - - F F", "F2", 0.5)
    return {"building": building, "running": running}


TUNES = {f"doomberg-{tune.__name__}": tune for tune in (garden, kitchen, castle, factory, moon)}
