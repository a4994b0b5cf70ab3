"""Bruce's theme, and a tune for each place. None turns anxious: the worse the mess, the more of the band joins in."""

from tools.music.band import Drum, Instrument
from tools.music.score import Section, Song, Stem, verse_and_answer


def theme() -> dict[str, Stem]:
    """A bush-band shuffle in G."""
    verse, answer = verse_and_answer(
        Section("G G C G", "G4 . B4 D5 . B4 D5 . | E5 D5 B4 G4 . . - - | C5 . E5 G5 . E5 C5 . | D5 . B4 . . . - D4"),
        Section(
            "Em A7 D D7", "E4 . G4 B4 . G4 B4 . | C#5 B4 A4 E4 . . G4 . | F#4 . A4 . D5 . E5 D5 | C5 . A4 . F#4 . D4 ."
        ),
        Section(
            "C A7 D7 G", "E4 . G4 C5 . G4 E5 . | E5 C#5 A4 G4 . . E4 . | D4 . F#4 A4 . C5 B4 A4 | G4 . . . - - - -"
        ),
    )
    middle = Section(
        "C C#dim G E7 Am A7 D D7",
        """E5 . . . E5 D5 C5 . | E5 . G5 . E5 . C#5 . | D5 . . . B4 . G4 . | G#4 . B4 . E5 . D5 . |
        C5 . . . A4 B4 C5 . | C#5 . . . A4 B4 C#5 . | D5 . D5 . A4 . F#4 . | D5 - - - D4 E4 F#4 .""",
    )
    song = Song(120, 8, 0.28, (verse, answer, middle, answer))
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.MARIMBA, 0.95, -0.15, (0, 1, 3))
    cosy.tune(Instrument.HARMONICA, 0.6, -0.15, (2,))
    cosy.backing(Instrument.DOUBLE_BASS, "R . . - F . . - | R . . - F . . >", "E2", 0.85)
    cosy.backing(Instrument.NYLON_GUITAR, "- - x . - - x x", "G3", 0.45, 0.35)
    busy.backing(Instrument.BANJO, "1 3 4 2 3 4 1 3", "G3", 0.45, -0.55)
    busy.drum(Drum.SHAKER, "X x X x X x X x", 0.09, 0.55)
    busy.drum(Drum.KICK, "X - - - X - - -", 0.5)
    busy.drum(Drum.RIM, "- - X - - - X -", 0.14, 0.1)
    soggy.tune(Instrument.FIDDLE, 0.55, 0.25)
    soggy.harmony(Instrument.ACCORDION, 0.4, -0.3)
    soggy.drum(Drum.AGOGO, "- - - X - - - - | - - - X - x X -", 0.12, -0.7)
    chaos.backing(Instrument.BRASS, "x . - x - - - - | - x - x . . - -", "B3", 0.55, -0.35)
    chaos.tune(Instrument.PICCOLO, 0.28, 0.4, up=12)
    chaos.drum(Drum.SNARE, "- - X - - x X - | - - X - - x X - | - - X - - x X - | - x X x X x X X", 0.35, 0.1)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


def granny() -> dict[str, Stem]:
    """A soft-shoe in F on the parlour piano, which a whole dance band drops in on."""
    verse, answer = verse_and_answer(
        Section("F A7 Dm F7", "A4 . C5 . A4 G4 F4 . | E4 . A4 . C#5 . . - | D5 . F5 . D5 C5 A4 . | C5 . . Eb5 . . - -"),
        Section(
            "Bb Bdim F C7", "D5 . D5 F5 . D5 Bb4 . | B4 . D5 . F5 . D5 . | C5 . A4 . F4 . A4 . | G4 . . . - C4 E4 G4"
        ),
        Section("Bb C7 F F", "D5 . F5 . Bb5 . F5 D5 | E5 . G5 . E5 C5 D5 E5 | F5 . C5 . A4 . G4 A4 | F4 . . . - - - -"),
    )
    middle = Section(
        "A7 A7 Dm Dm G7 G7 C C7",
        """E5 . . C#5 A4 . C#5 . | E5 F5 E5 D5 C#5 . A4 . | F5 . . D5 A4 . D5 . | F5 G5 F5 E5 D5 . - - |
        D5 . . B4 G4 . B4 . | D5 E5 D5 C5 B4 . G4 . | C5 . E5 . G5 . E5 . | C5 . Bb4 . G4 . - -""",
    )
    song = Song(104, 8, 0.33, (verse, answer, middle, answer))
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.PIANO, 1, -0.15, (0, 1, 3))
    cosy.tune(Instrument.CLARINET, 0.8, 0.1, (2,))
    cosy.backing(Instrument.PIANO, "- - x - - - x -", "F3", 0.45, 0.25)
    cosy.backing(Instrument.DOUBLE_BASS, "R . . - F . . -", "E2", 0.8)
    busy.backing(Instrument.BANJO, "x - x x x - x x", "A3", 0.35, -0.55)
    busy.drum(Drum.HI_HAT, "X - X x X - X x", 0.07, 0.5)
    busy.drum(Drum.TOCK, "- - X - - x X - | - - X - - - X -", 0.14, 0.3)
    soggy.harmony(Instrument.CLARINET, 0.55, 0.4)
    soggy.backing(Instrument.TUBA, "R - T - F - > -", "F2", 0.5, -0.1)
    chaos.tune(Instrument.MUTED_TRUMPET, 0.42, -0.4)
    chaos.backing(Instrument.TROMBONE, "- - - T . . F . | R . . - - - - -", "C3", 0.5, 0.45)
    chaos.drum(Drum.SNARE, "- - X - - x X - | - - X - - x X x", 0.3, 0.1)
    chaos.drum(Drum.KICK, "X - - - X - - -", 0.45)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


def heights() -> dict[str, Stem]:
    """Surf guitar in A, for the flats by the beach."""
    verse, answer = verse_and_answer(
        Section(
            "A A D A", "A3 . . C#4 E4 . F#4 E4 | A4 . . F#4 E4 . - - | D4 . . F#4 A4 . B4 A4 | E4 . C#4 . A3 . - -"
        ),
        Section(
            "F#m D E E7",
            "F#4 . F#4 A4 . F#4 C#5 . | D5 . A4 . F#4 . A4 . | B4 . G#4 . E4 . G#4 A4 | B4 . D5 . B4 G#4 E4 .",
        ),
        Section(
            "F#m E7 A A", "F#4 . F#4 A4 . C#5 E5 . | D5 . B4 . G#4 . E4 . | A4 . . E4 . C#4 E4 . | A4 . . . - - - -"
        ),
    )
    middle = Section(
        "D Dm A A7 B7 B7 E E7",
        """A4 . . . F#4 . A4 . | A4 . . . F4 . D4 . | E4 . . A4 . . C#5 . | E5 . . . C#5 . G4 . |
        F#4 . . . D#4 . F#4 . | B4 . . A4 . . F#4 . | G#4 . . B4 . . E5 . | E5 E5 D5 D5 B4 B4 G#4 E4""",
    )
    song = Song(132, 8, 0, (verse, answer, middle, answer), echo=0.4)
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.ELECTRIC_GUITAR, 0.95, -0.15, (0, 1, 3))
    cosy.tune(Instrument.STEEL_DRUM, 0.8, 0.1, (2,), up=12)
    cosy.backing(Instrument.BASS_GUITAR, "R . - R F . R - | R . - R F . T >", "E2", 0.8)
    cosy.backing(Instrument.STEEL_GUITAR, "- - x x - - x -", "G3", 0.35, 0.4)
    busy.drum(Drum.KICK, "X - - - X x - -", 0.5)
    busy.drum(Drum.SNARE, "- - X x - - X -", 0.28, 0.1)
    busy.drum(Drum.HI_HAT, "X x X x X x X x", 0.06, 0.5)
    busy.backing(Instrument.MUTED_GUITAR, "R R F R R R F R", "A2", 0.35, -0.5)
    soggy.backing(Instrument.ORGAN, "x . . x . . - -", "C4", 0.4, -0.4)
    soggy.harmony(Instrument.STEEL_DRUM, 0.45, 0.4, up=12)
    soggy.drum(Drum.CLAP, "- - X X - - X -", 0.14, -0.3)
    chaos.tune(Instrument.TENOR_SAX, 0.6, 0.3)
    chaos.backing(Instrument.BRASS, "- - - - - - - - | - - - - - x - x", "C4", 0.5, -0.35)
    chaos.drum(Drum.LOW_TOM, "X - - x - - X - | X - - x - - X - | X - - x - - X - | X x X x X x X X", 0.35, -0.2)
    chaos.drum(Drum.TAMBOURINE, "x x X x x x X x", 0.09, 0.6)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


def restaurant() -> dict[str, Stem]:
    """A tarantella in D, for the dinner rush."""
    verse, answer = verse_and_answer(
        Section("D D A7 D", "F#5 E5 D5 A4 . A4 | F#5 E5 D5 A4 . A4 | G5 F#5 E5 C#5 . A4 | D5 E5 F#5 A5 . ."),
        Section("G D E7 A7", "B5 A5 G5 D5 . G5 | A5 G5 F#5 D5 . F#5 | E5 F#5 G#5 B5 . G#5 | A5 . . G5 F#5 E5"),
        Section("G D A7 D", "B5 A5 G5 B5 A5 G5 | A5 G5 F#5 A5 G5 F#5 | E5 . A4 C#5 D5 E5 | D5 . . - - -"),
    )
    middle = Section(
        "Bm F#7 F#7 Bm Em Bm E7 A7",
        """B4 . D5 F#5 . . | F#5 G5 F#5 E5 . C#5 | A#4 . C#5 E5 . . | D5 E5 D5 B4 . . |
        G5 . E5 B4 . E5 | F#5 . D5 B4 . D5 | E5 . G#5 B5 . D5 | C#5 . . A4 B4 C#5""",
    )
    trio = Section(
        "G G D D A7 A7 D A7",
        """D5 . . . . B4 | G5 . . F#5 . E5 | F#5 . . . . D5 | A4 . . . . . |
        C#5 . . E5 . . | A5 . . G5 . E5 | F#5 . . D5 . . | E5 . - A4 B4 C#5""",
    )
    song = Song(156, 6, 0, (verse, answer, middle, answer, trio, answer))
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.ACCORDION, 0.75, -0.15, (0, 1, 3, 5), up=-12)
    cosy.tune(Instrument.NYLON_GUITAR, 0.95, -0.1, (2,))
    cosy.tune(Instrument.VIOLIN, 0.7, 0.1, (4,))
    cosy.backing(Instrument.DOUBLE_BASS, "R . - F . -", "E2", 0.8)
    cosy.backing(Instrument.NYLON_GUITAR, "- - x - - x", "G3", 0.42, 0.4)
    busy.drum(Drum.TAMBOURINE, "X - x X x x", 0.11, 0.5)
    busy.drum(Drum.KICK, "X - - X - -", 0.4)
    busy.backing(Instrument.PIZZICATO, "1 2 3 4 3 2", "A3", 0.42, -0.5)
    soggy.harmony(Instrument.CLARINET, 0.5, 0.35)
    soggy.backing(Instrument.TUBA, "R - - F - >", "F2", 0.45)
    soggy.drum(Drum.CASTANETS, "- x x X - - | - x x X - X", 0.1, -0.65)
    chaos.tune(Instrument.TRUMPET, 0.5, -0.3, up=-12)
    chaos.tune(Instrument.PICCOLO, 0.28, 0.45)
    chaos.drum(Drum.SNARE, "X - x X - x | X - x X x x", 0.26, 0.1)
    chaos.drum(Drum.COWBELL, "- - - - - - | - - - X - -", 0.15, 0.6)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


def sewer() -> dict[str, Stem]:
    """A bassoon wades through a blues in F, and a street band follows it down the tunnel."""
    verse, answer = verse_and_answer(
        Section(
            "F7 F7 Bb7 F7", "F3 . Ab3 A3 C4 . - C4 | Eb4 . D4 C4 . . - - | Bb3 . Db4 D4 F4 . - D4 | C4 . Ab3 F3 . . - -"
        ),
        Section(
            "Dm G7 C7 C7", "D4 . F4 . A4 . F4 D4 | B3 . D4 . F4 . D4 B3 | C4 - C4 - E4 . G4 . | Bb3 . G3 . E3 . C3 ."
        ),
        Section(
            "D7 G7 C7 F", "D4 . F#4 . A4 . F#4 D4 | G4 . F4 . D4 . B3 . | C4 . E4 G4 . E4 Eb4 C4 | F4 . - F3 - - - -"
        ),
    )
    middle = Section(
        "Bb7 Bdim F D7 G7 G7 C7 C7",
        """D4 . . . F4 . Ab4 . | Ab4 . . . F4 . D4 . | C4 . . F4 . . A4 . | A4 . . . F#4 . D4 . |
        G4 - G4 - F4 D4 B3 . | G3 . B3 . D4 . F4 . | E4 . . . G4 . . . | C4 - - - C3 D3 E3 .""",
    )
    song = Song(100, 8, 0.33, (verse, answer, middle, answer), echo=0.5)
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.BASSOON, 0.9, -0.15, (0, 1, 3))
    cosy.tune(Instrument.HARMONICA, 0.6, 0.15, (2,), up=12)
    cosy.backing(Instrument.TUBA, "R . - - F . - - | R . - - F - > -", "D2", 0.7)
    cosy.backing(Instrument.VIBRAPHONE, "- - x . - - - x | - - x . - - - -", "A3", 0.38, 0.45)
    busy.backing(Instrument.HONKY_TONK, "- x - x - x - x", "C4", 0.38, -0.5)
    busy.drum(Drum.KICK, "X - - x X - - -", 0.5)
    busy.drum(Drum.RIM, "- - X - - - X -", 0.15, 0.2)
    busy.drum(Drum.GUIRO, "- - - - - - - - | - - - - - x X -", 0.12, 0.65)
    soggy.harmony(Instrument.TROMBONE, 0.5, 0.35)
    soggy.backing(Instrument.BARITONE_SAX, "R - - T F - - -", "C3", 0.38, -0.35)
    soggy.drum(Drum.RIDE, "X - X x X - X x", 0.07, 0.5)
    chaos.tune(Instrument.TRUMPET, 0.55, -0.3, up=12)
    chaos.backing(Instrument.CLARINET, "4 3 2 3 4 . - - | - - 1 2 3 4 3 2", "C5", 0.3, 0.5)
    chaos.drum(Drum.SNARE, "X - x X - x X x | - x X - x x X x", 0.3, 0.1)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


def dollhouse() -> dict[str, Stem]:
    """A march in C for wind-up toys."""
    verse, answer = verse_and_answer(
        Section("C G7 C F", "C5 - E5 - G5 G5 G5 - | F5 E5 D5 - B4 - G4 - | C5 - E5 - G5 - C6 - | A5 G5 F5 - A5 . . -"),
        Section(
            "C Am D7 G7", "G5 - E5 - C5 D5 E5 - | A5 - E5 - C5 - A4 - | D5 E5 F#5 G5 A5 - F#5 - | G5 - D5 - G4 - - -"
        ),
        Section(
            "C Dm G7 C", "G5 - C6 - G5 F5 E5 - | F5 - A5 - F5 E5 D5 - | B4 C5 D5 E5 F5 - B4 - | C5 - G4 - C5 - - -"
        ),
    )
    middle = Section(
        "F F C C Fm C D7 G7",
        """A5 . . . F5 . A5 . | C6 . . . A5 . F5 . | G5 . . . E5 . G5 . | C6 . . . G5 . E5 . |
        Ab5 . . . F5 . C5 . | G5 . . . E5 . C5 . | F#5 - A5 - C6 - A5 - | B5 - G5 - F5 - D5 -""",
    )
    song = Song(120, 8, 0, (verse, answer, middle, answer))
    cosy, busy, soggy, chaos = (Stem(song) for _ in range(4))
    cosy.tune(Instrument.CELESTA, 0.9, -0.15, (0, 1, 3))
    cosy.tune(Instrument.OCARINA, 0.65, 0.1, (2,))
    cosy.backing(Instrument.PIZZICATO, "R - - - F - - -", "G2", 0.8)
    cosy.backing(Instrument.MUSIC_BOX, "- - x - - - x -", "G4", 0.35, 0.4)
    busy.backing(Instrument.BASSOON, "R - F - R - F - | R - F - R - > -", "C3", 0.45, -0.3)
    busy.drum(Drum.TICK, "X - - - X - - -", 0.11, -0.6)
    busy.drum(Drum.TOCK, "- - X - - - X x", 0.11, 0.6)
    busy.drum(Drum.TRIANGLE, "X - - - - - - - | - - - - - - - -", 0.06, 0.3)
    soggy.harmony(Instrument.CLARINET, 0.5, 0.35)
    soggy.backing(Instrument.XYLOPHONE, "1 3 2 3 4 3 2 3", "G4", 0.3, -0.5)
    soggy.drum(Drum.SLEIGH_BELLS, "X - x - X - x -", 0.07, 0.55)
    chaos.tune(Instrument.TRUMPET, 0.5, -0.3, up=-12)
    chaos.tune(Instrument.GLOCKENSPIEL, 0.28, 0.45)
    chaos.backing(Instrument.TUBA, "R - - - F - - -", "E2", 0.5)
    chaos.drum(Drum.SNARE, "X - x x X - x x | X x x x X - X -", 0.28, 0.1)
    return {"cosy": cosy, "busy": busy, "soggy": soggy, "chaos": chaos}


TUNES = {"bruce": theme} | {f"bruce-{tune.__name__}": tune for tune in (granny, heights, restaurant, sewer, dollhouse)}
