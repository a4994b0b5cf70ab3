import itertools
import time
from pathlib import Path

import numpy as np
import pytest

from game.bruce.play.rules import RULES
from game.bruce.sim.commands import SetValve, Tool, UseTool
from game.bruce.sim.level.board import board_of
from game.bruce.sim.level.file import DirectorPlan, Level
from game.bruce.sim.places import Building, Fixture, Tenant, TenantKind
from game.bruce.sim.ruleset import ruleset
from game.bruce.sim.shift import Shift
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.clock import TICK_S, ticks_in
from game.core.paths import data_files, data_path
from game.core.round import Round
from game.core.storage import Storage
from game.stage.audio.mixer import Mixer
from tests.recording import RATE, find, frames, gain_of, record, samples_of
from tests.sampling import count

TENANTS = tuple(Tenant(who, Fixture.SINK) for who in TenantKind)
VALVE, LEAK = (1, 1), (2, 1)


def shift_with(marks, seconds=120):
    plumbing = """
....1.2.3.4
MV──┴─┴─┴─┘
"""
    marks = f"\n...........\n{marks}\n"
    return Shift(
        board_of(
            Level("Test", Building.GRANNY, seconds, plumbing, TENANTS, "", marks, 600, DirectorPlan(900, 900)),
            ruleset(1),
        )
    )


class Listener:
    """Plays a shift as the view does, on a mixer that remembers its loops."""

    def __init__(self, shift):
        self.shift, self.mixer, self.loops, self.barks = shift, Mixer(silent=True), [], []
        start_loop = self.mixer.loop
        self.mixer.loop = lambda name: self.loops.append(start_loop(name)) or self.loops[-1]
        self.soundtrack = BruceSoundtrack(self.mixer, Storage())

    def run(self, seconds, *commands):
        self.mixer.heard.clear()
        for tick in range(ticks_in(seconds)):
            self.soundtrack.hear(self.shift.tick(() if tick else commands))
            self.soundtrack.update(self.shift.snapshot(), TICK_S)
            self.mixer.update(TICK_S)
            if self.soundtrack.spoken and self.soundtrack.spoken not in self.barks[-1:]:
                self.barks.append(self.soundtrack.spoken)
        return list(self.mixer.heard)

    @property
    def din(self):
        return {loop.name.removeprefix("bruce/"): loop for loop in self.loops if not loop.stopped}


def test_each_leak_is_heard_from_its_own_side_until_its_valve_is_shut():
    listener = Listener(shift_with("..1......2."))
    listener.run(1)
    assert listener.din["drip-loop"].pan < -0.3
    assert listener.din["spray-loop"].pan > 0.3
    heard = listener.run(8, SetValve(VALVE, open=False))
    assert {"bruce/step", "bruce/valve-loop", "bruce/valve-shut"} <= set(heard)
    assert not {"drip-loop", "spray-loop", "valve-loop"} & set(listener.din)


def test_the_golden_loop_can_be_followed_by_ear():
    listener = Listener(shift_with("..2........"))
    listener.run(7)
    for job in (UseTool(Tool.WRENCH, LEAK), SetValve(VALVE, False), UseTool(Tool.WRENCH, LEAK), SetValve(VALVE, True)):
        listener.run(9, job)
    story = ["shift-start", "soaked", "leak-fixed", "all-good"]
    assert [bark.name for bark in listener.barks if bark.name in story] == story
    assert [bark.speaker for bark in listener.barks[:2]] == ["granny", "bruce"]
    assert (listener.barks[1].text, listener.barks[1].picture) == ("Righto guys, let's get stuck in!", "thumbs-up")


@pytest.mark.parametrize("building", Building)
def test_each_place_has_a_tune_whose_stems_follow_the_chaos(building):
    listener = Listener(shift_with("..........."))
    listener.soundtrack.visit(building)
    assert len(data_files(f"assets/{listener.mixer.heard[-1]}", "*.ogg")) == 4
    assert building in listener.mixer.heard[-1]


def test_the_whistle_ends_the_din():
    listener = Listener(shift_with("..2........", seconds=10))
    assert "bruce/whistle" in listener.run(11)
    assert listener.din == {}


def test_each_heckle_gets_its_own_retort():
    listener = Listener(shift_with("..........."))
    for number in (1, 8):
        listener.soundtrack.tell_joke(number)
        listener.mixer.heard.clear()
        while listener.soundtrack.talking:
            listener.soundtrack.update(None, 0.1)
            listener.mixer.update(0.1)
        assert list(listener.mixer.heard) == [f"voice/heckle-{number}-heckler", f"voice/retort-{number}-excited"]


def work_in_the_chaos(folder, seconds):
    """The sewer as the `child` bot plays it, from the moment when the mess is at its worst."""
    shift = Round.of(RULES, RULES.bot_replay("sewer-2", "child", 1, little=False), "sewer-2")
    while shift.current.chaos < 0.9 and not shift.over:
        shift.run(shift.ticks + ticks_in(1))
    mixer, lines, chaos = Mixer(), [], shift.current.chaos
    opened_s = time.monotonic()
    soundtrack, say = BruceSoundtrack(mixer, Storage(Path(folder))), mixer.say
    mixer.say = lambda path: lines.append((path.name, time.monotonic() - opened_s)) or say(path)
    mixer.set_intensity(1)
    mixer.update(10)
    # On top of the shift's own barks: small talk that is cut short, and a bark that must wait.
    extras = [(0, "on-my-way"), (0.7, "wrong-tool"), (0.8, "shift-end")]
    elapsed_s = 0
    for dt in frames(mixer, seconds):
        elapsed_s += dt
        for _ in range(max(1, ticks_in(dt))):
            soundtrack.hear(shift.tick())
        if extras and elapsed_s >= extras[0][0]:
            soundtrack.say(extras.pop(0)[1])
        soundtrack.update(shift.current, dt)
    return lines, chaos


@pytest.mark.real_time
def test_a_recording_of_the_chaos_has_no_clipping_and_no_barks_that_overlap(tmp_path):
    mix, (lines, chaos) = record(work_in_the_chaos, tmp_path, str(tmp_path), count(5, 90))
    assert chaos >= 0.9
    assert 0.3 < np.abs(mix).max() < 1
    assert len(lines) >= 2
    middle, found = mix.mean(axis=1), []
    for (name, said_at_s), (_, next_at_s) in itertools.pairwise([*lines, ("", 1000)]):
        line = samples_of(data_path(f"assets/voice/{name}"))[:, 0]
        earliest = round(max(0, said_at_s - 0.5) * RATE)
        uncut = line[: round((next_at_s - said_at_s) * RATE)]
        found.append((earliest + find(uncut, middle[earliest : earliest + 3 * RATE + len(line)]), line))
    for (start, line), (next_start, _) in itertools.pairwise(found):
        spoken, rest = np.split(line, [next_start - start])
        if len(spoken) > RATE // 2:
            assert gain_of(spoken, middle, start) == pytest.approx(0.6, abs=0.15)
        if rest @ rest > 50:
            assert abs(gain_of(rest, middle, next_start)) < 0.15
