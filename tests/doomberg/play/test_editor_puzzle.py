import math

import pytest

from game.doomberg.play.editor.editor import EditError, Editor, degrees_of
from game.doomberg.play.editor.marks import PuzzleMarks, zone_between
from game.doomberg.play.editor.puzzle_editor import PuzzleEditor
from game.doomberg.play.examples import examples
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim.design import Kind, Part, Spot
from game.doomberg.sim.parts.portal import twins

SHELF = Part(Kind.PLATFORM, 300, 430)
ANSWER = Part(Kind.RAMP, 333, 222, math.radians(22))
PUZZLE = Puzzle("Test", "", (SHELF,), Spot(), (Kind.BALL, Kind.RAMP), (Zone(200, 100, 400, 400),), 1, (ANSWER,))


def place(editor, kind, x, y):
    editor.take(Kind(kind))
    return editor.place(x, y)


def test_a_fan_turns_the_whole_way_round_and_flips_to_face_the_other_way():
    editor = Editor()
    place(editor, "fan", 300, 300)
    editor.select([0])
    editor.turn(-2)
    editor.flip()
    assert degrees_of(editor.parts[0]) == -150


def test_portals_pair_as_they_are_placed_or_copied_and_removing_one_parts_no_other_pair():
    editor = Editor()
    place(editor, "portal", 200, 200)
    place(editor, "portal", 200, 400)
    editor.select([0, 1])
    editor.duplicate()
    editor.delete([0])
    assert twins(editor.parts) == {1: 2, 2: 1}


def test_scenery_cannot_be_selected_removed_or_cleared():
    editor = PuzzleEditor(PUZZLE)
    place(editor, "ball", 300, 200)
    editor.select_within(0, 0, 1200, 600)
    assert editor.selection == (1,)
    editor.delete([0])
    editor.clear()
    assert editor.parts == (SHELF,)


def test_the_tray_runs_out_and_takes_parts_back():
    editor = PuzzleEditor(PUZZLE)
    place(editor, "ball", 300, 200)
    for greed in (editor.duplicate, lambda: editor.take(Kind.BALL), lambda: editor.take(Kind.BOX)):
        with pytest.raises(EditError, match="has no"):
            greed()
    editor.undo()
    assert place(editor, "ball", 250, 200).x == 250


def test_a_part_just_outside_a_zone_slides_in_and_one_further_off_is_refused():
    editor = PuzzleEditor(PUZZLE)
    assert place(editor, "ball", 415, 200).x == 400
    with pytest.raises(EditError, match="marked zone"):
        editor.move(60, 0)
    assert editor.placed[0].x == 400


def test_seating_never_drops_a_part_out_of_its_zone():
    assert place(PuzzleEditor(PUZZLE), "ball", 300, 395).y == 395


def test_a_part_snaps_onto_its_hint_only_once_that_is_revealed_and_can_still_be_turned():
    editor = PuzzleEditor(PUZZLE)
    assert place(editor, "ramp", 320, 230) != ANSWER
    editor.hints = PUZZLE.hints(1)
    editor.move(1, 1)
    assert editor.placed == (ANSWER,)
    editor.turn(1)
    assert degrees_of(editor.placed[0]) == 37


def test_a_marked_part_gets_a_zone_of_its_own_unless_a_drawn_one_holds_it():
    marks = PuzzleMarks(examples()["ramp-roll"].design)
    marks.toggle(1)
    marks.draw(zone_between(23, 500, 120, 900))
    assert len(marks.zones) == 2 and marks.zones[0] == Zone(20, 500, 120, 580)
    marks.draw(zone_between(0, 0, 1200, 480))
    assert marks.puzzle().zones == marks.drawn
