import math
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.core.storage import Storage
from game.doomberg.play.designs import kinds_for
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.placement import part_at
from game.doomberg.play.editor.reshaping import degrees_of
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import Exploded
from tests.doomberg.machines import Run, design
from tests.sampling import count


def place(editor, kind, x, y):
    editor.take(Kind(kind))
    return editor.place(x, y)


def test_a_ramp_starts_at_minus_17_turns_by_15_and_reaches_level_on_the_grid():
    editor = Editor()
    editor.take(Kind.RAMP)
    editor.turn(1)
    assert degrees_of(editor.place(300, 300)) == -2
    editor.flip()
    assert editor.tool_degrees == 2
    editor.grid = True
    ramp = editor.place(333, 219)
    assert (ramp.x, ramp.y, ramp.angle) == (320, 200, 0)


def test_a_part_is_nudged_out_of_the_ground_the_npc_and_other_parts():
    editor = Editor()
    assert place(editor, "box", 300, 599).y == pytest.approx(560, abs=0.05)
    assert place(editor, "box", 300, 555).y == pytest.approx(520, abs=0.1)
    ball = place(editor, "ball", 1085, 540)
    assert ball.x < 1060
    assert not Run(editor.design, 2).outcome["doomed"]


def test_a_moving_part_is_seated_from_20_px_up_and_no_higher():
    editor = Editor(design(("platform", 400, 300)))
    assert place(editor, "ball", 360, 256).y == pytest.approx(275, abs=0.05)
    assert place(editor, "ball", 440, 250).y == 250


def test_dominoes_an_explosive_and_a_spring_placed_on_the_grid_stand_for_a_minute():
    editor = Editor()
    editor.grid = True
    for kind, x in [*(("domino", x) for x in range(400, 800, 40)), ("explosive", 840), ("spring", 200)]:
        place(editor, kind, x, 565)
    still = Run(editor.design, 60)
    assert not still.all(Exploded)
    assert np.abs(still.snapshots[-1].poses - still.snapshots[0].poses).max() < 0.5


def test_the_301st_part_is_refused():
    editor = Editor(design(*[("platform", 600, 300)] * 300))
    with pytest.raises(EditError, match="300"):
        place(editor, "ball", 100, 100)


def test_a_box_selection_is_copied_and_moved_as_one():
    editor = Editor(design(("ball", 100, 100), ("box", 160, 100), ("ball", 600, 100)))
    editor.select_within(200, 150, 50, 50)
    editor.duplicate()
    editor.move(0, 100)
    assert [(part.type, part.x, part.y) for part in editor.parts[3:]] == [("ball", 220, 200), ("box", 280, 200)]


def test_a_thin_part_is_picked_from_beside_it():
    parts = design(("domino", 100, 100), ("seesaw", 300, 300)).parts
    assert [part_at(parts, *point) for point in ((110, 100), (350, 280), (130, 100))] == [0, 1, None]


xs, ys = st.integers(-50, 1250), st.integers(-50, 650)


class Tinkering(RuleBasedStateMachine):
    """The model is a list of kinds, with the history that undo should walk."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.editor, self.shelf = Editor(), Shelf(Storage(Path(self.folder.name)))
        self.past, self.future, self.saved = [], [], {}

    def teardown(self):
        self.folder.cleanup()

    def edit(self, action, kinds_after):
        before = self.editor.design
        try:
            action()
        except EditError:
            assert self.editor.design == before
            return
        assert self.kinds() == kinds_after
        if self.editor.design != before:
            self.past, self.future = [*self.past, before], []

    def kinds(self):
        return [part.type for part in self.editor.parts]

    def pick(self, number):
        self.editor.select([number % len(self.editor.parts)])
        return self.editor.selection[0]

    @rule(kind=st.sampled_from(kinds_for(Contraption())), x=xs, y=ys, grid=st.booleans())
    def place(self, kind, x, y, grid):
        self.editor.grid = grid
        self.edit(lambda: place(self.editor, kind, x, y), [*self.kinds(), kind])

    @precondition(lambda self: self.editor.parts)
    @rule(number=st.integers(0, 99), dx=st.integers(-900, 900), dy=st.integers(-600, 600))
    def move(self, number, dx, dy):
        self.pick(number)
        self.edit(lambda: self.editor.move(dx, dy), self.kinds())

    @precondition(lambda self: self.editor.parts)
    @rule(number=st.integers(0, 99), steps=st.sampled_from([-1, 1]))
    def turn(self, number, steps):
        self.pick(number)
        self.edit(lambda: self.editor.turn(steps), self.kinds())

    @precondition(lambda self: self.editor.parts)
    @rule(number=st.integers(0, 99))
    def duplicate(self, number):
        index = self.pick(number)
        self.edit(self.editor.duplicate, [*self.kinds(), self.kinds()[index]])

    @precondition(lambda self: self.editor.parts)
    @rule(number=st.integers(0, 99))
    def delete(self, number):
        index = self.pick(number)
        self.edit(lambda: self.editor.delete([index]), self.kinds()[:index] + self.kinds()[index + 1 :])

    @rule()
    def clear(self):
        self.edit(self.editor.clear, [])

    @rule(back=st.booleans())
    def undo_or_redo(self, back):
        source, sink = (self.past, self.future) if back else (self.future, self.past)
        expected = self.editor.design
        if source:
            sink.append(expected)
            expected = source.pop()
        (self.editor.undo if back else self.editor.redo)()
        assert self.editor.design == expected

    @rule(name=st.sampled_from("aAb"))
    def save(self, name):
        self.saved[name] = replace(self.editor.design, name=name)
        assert self.shelf.save(self.saved[name])

    @rule(name=st.sampled_from("aAb"))
    def load(self, name):
        loaded = self.shelf.load(name)
        assert loaded == self.saved.get(name)
        if loaded:
            self.edit(lambda: self.editor.load(loaded), [part.type for part in loaded.parts])

    @invariant()
    def every_part_is_on_the_stage(self):
        assert all(arena.holds(part.x, part.y) and math.isfinite(part.angle) for part in self.editor.parts)


TestTinkering = Tinkering.TestCase
TestTinkering.settings = settings(max_examples=count(25, 500), stateful_step_count=40)
