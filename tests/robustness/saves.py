"""Every save of every game, read and changed through the classes that the games use."""

from dataclasses import replace

from game import catalog
from game.bridge.play.records import RecordBook
from game.bridge.play.saves import Saves
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import new_round
from game.bruce.sim.scoring.grading import Tally
from game.core.mods.library import ModLibrary
from game.core.storage import Storage
from game.doomberg.play.editor.marks import MarksStore
from game.doomberg.play.library.saved_designs import Draft, Shelf, parcels_in_file
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.progress import Progress
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import Scored
from game.doomberg.sim.score import Score
from game.shell.settings import Settings
from tests.bruce.drawn import graded
from tests.samples.first_release import HOME, MADE


def read_every_save(storage):
    settings, shelf, collection, profiles = Settings(storage), Shelf(storage), Collection(storage), Profiles(storage)
    puzzles, left_midway = collection.puzzles(), profiles.resume()
    return {
        "settings": settings.preferences,
        "video": settings.video,
        "bridge": RecordBook(storage).by_rules[1],
        "profiles": profiles.all,
        "unfinished": left_midway and left_midway.ticks,
        "designs": shelf.designs(),
        "draft": shelf.draft.load(),
        "progress": Progress(storage).record(),
        "challenges": collection.challenges(),
        "collection": puzzles,
        "standings": [PuzzleProgress(storage).standing(puzzle) for puzzle in puzzles],
    }


def read_later_saves(storage):
    """Those that the first release did not have."""
    bridge = Saves(storage)
    marks = MarksStore(storage).marks_for(Contraption("", ()))
    ModLibrary(storage)
    return {
        "bridge": [
            bridge.levels.by_rules[2],
            bridge.dares.records,
            bridge.album.photos,
            bridge.drafts.of("dare-hoops"),
        ],
        "doomberg": [Progress(storage).bests(2), marks.drawn],
    }


def change_every_save(storage):
    """An evening's play, on top of the sample folder."""
    Settings(storage).set("music_volume", 0.9)
    Settings(storage).set("frame_cap", 144)

    ride = catalog.open_round(MADE / "drawing.json")
    RecordBook(storage).enter(replace(ride.current, time_s=1.5), rules=1)

    profiles, shift = Profiles(storage), new_round("granny-2", seed=1)
    profiles.record("endless", graded(Tally(seconds=200)))
    profiles.record("granny-1", graded(Tally()))
    shift.run(30)
    profiles.keep_unfinished(shift)

    design = parcels_in_file(MADE / "browser-save.json")[0].content
    Shelf(storage).save(design)
    Shelf(storage).draft.write(Draft(design))
    Progress(storage).add(design, Scored(Score(2, 2, 60, 1), False))
    collection, (puzzle,) = Collection(storage), Collection(Storage(HOME)).puzzles()
    collection.set_challenge(design.name, 1234)
    collection.keep(replace(puzzle, name="Another"))
    PuzzleProgress(storage).add_win(puzzle, puzzle.solution, 9000)
