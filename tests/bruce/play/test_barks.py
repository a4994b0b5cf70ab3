import dataclasses
import hashlib
import itertools
import json
from collections import Counter
from enum import Enum
from pathlib import Path

import pytest

from game.bruce.play.audio.bark_queue import BarkQueue
from game.bruce.play.audio.barks import MOODS, bark_sheet, shipped_recordings, words_of
from game.bruce.play.audio.cues import cue_for, report_barks, teaching_bark, verdict_bark
from game.bruce.play.audio.voice_pack import read_voice_pack
from game.bruce.play.campaign import replay_path
from game.bruce.play.hint_hand import Gesture, Lesson
from game.bruce.play.keepsakes import FINDS, HATS
from game.bruce.play.rules import RULES
from game.bruce.sim.commands import RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.events import Event, PartnerSoaked, WorkStarted
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building
from game.bruce.sim.ruleset import ruleset
from game.bruce.sim.scoring.grading import SENT_HOME_VERDICT, Report, Tally
from game.core import replay
from game.core.files import read_document
from game.core.paths import data_files
from game.core.round import Round
from game.stage.audio.mixer import Mixer
from tests.bruce.drawn import graded
from tests.recording import RATE, write_wav
from tools.voice import clarity

TRANSCRIPTS = json.loads(Path(clarity.__file__).with_name("transcripts.json").read_text(encoding="utf-8"))


def every_event():
    """Every kind, with every value of each field that could change what is heard."""

    def values(field):
        if isinstance(field.type, type) and issubclass(field.type, Enum):
            return list(field.type)
        if field.type is Report:
            return [graded(Tally()), graded(Tally(sent_home=True))]
        if field.name == "find":
            return list(FINDS)
        return [False, True] if field.type is bool else range(4) if field.name == "tenant" else [None]

    for kind in Event.__subclasses__():
        for who, *others in itertools.product((0, 1), *map(values, dataclasses.fields(kind)[1:])):
            yield kind(*others, who=who)


def test_every_event_has_a_bark_and_every_effect_exists():
    cues = [cue_for(event) for event in every_event()]
    effects = {path.stem for path in data_files("assets/sounds/bruce", "*.ogg")}
    assert {type(event) for event in every_event() if cue_for(event).bark} == set(Event.__subclasses__())
    assert {type(event) for event in every_event() if not cue_for(event).bark} == {WorkStarted}
    assert {name for cue in cues for name in (cue.bark, cue.then, *cue.outdates) if name} - set(bark_sheet()) == set()
    assert {cue.sound for cue in cues if cue.sound} - effects == set()


def test_each_gesture_of_the_ghost_hand_has_a_line_of_its_own():
    switches = [kind((0, 0), on) for kind in (SetValve, SetBoiler) for on in (False, True)]
    jobs = [*(UseTool(tool, (0, 0)) for tool in Tool), *switches, RestartPump((0, 0))]
    gestures = [Gesture(job, Lesson.LEAK) for job in jobs]
    gestures += Gesture(jobs[0], Lesson.PREVENTION), Gesture(switches[0], Lesson.GAS)
    assert len({teaching_bark(gesture) for gesture in gestures} & set(bark_sheet())) == len(gestures)


def test_every_place_find_hat_and_mode_has_its_lines():
    about_places = ("hello", "goodbye", "client-hello", "client-goodbye", "hiding")
    names = {f"{kind}-{building}" for kind in about_places for building in Building}
    names |= {f"{kind}-{name}" for kind, all in (("find", FINDS), ("hat", HATS), ("mode", Mode)) for name in all}
    assert names <= set(bark_sheet())
    assert len({bark_sheet()[f"client-hello-{building}"].speaker for building in Building} - {"bruce"}) == 5


def test_a_soaked_partner_forgives_in_their_own_voice():
    speakers = [bark_sheet()[cue_for(PartnerSoaked((0, 0), 1 - who, who=who)).bark].speaker for who in (0, 1)]
    assert speakers == ["bruce", "apprentice"]


def test_a_voice_pack_made_for_the_first_release_still_names_barks(tmp_path):
    names = Path(__file__).with_name("first_release_clips.txt").read_text().split()
    for name in names:
        (tmp_path / name).touch()
    notices = []
    pack = read_voice_pack(tmp_path, notices.append)
    assert (sum(map(len, pack.values())), notices) == (193, [])


def test_every_verdict_is_read_aloud_in_its_own_words():
    for verdict in (SENT_HOME_VERDICT, *(band.verdict for band in ruleset(2).grading.bands)):
        assert verdict in bark_sheet()[verdict_bark(verdict)].lines[0].upper().replace(",", "")


def test_every_line_is_shipped_and_was_understood_when_transcribed():
    recordings = [recording for name in bark_sheet() for recording in shipped_recordings(name)]
    assert sorted(recording.path for recording in recordings) == sorted(data_files("assets/voice", "*.ogg"))
    for recording in recordings:
        transcript = TRANSCRIPTS[recording.path.name]
        assert hashlib.sha256(recording.path.read_bytes()).hexdigest().startswith(transcript["sha256"])
        assert clarity.is_clear(words_of(recording), transcript["heard"]), transcript


def test_one_wrong_word_makes_a_line_unclear():
    assert clarity.is_clear("Two stars, guys!", "2 stars guys.")
    assert not clarity.is_clear("Now it's spraying!", "Now it's spring!")


def test_the_barks_that_shifts_call_for_most_have_three_lines_in_three_takes():
    asked = Counter()
    for name in ("granny-3", "heights-3"):
        played = Round.of(RULES, replay.decode_replay(read_document(replay_path(name))))
        while not played.over:
            asked.update(cue_for(event).bark for event in played.tick())
    frequent = [bark_sheet()[name] for name, _ in asked.most_common(12) if name]
    assert [bark for bark in frequent if len(bark.lines) < 3 or bark.takes != MOODS] == []


class Talker:
    def __init__(self, folder=None):
        self.mixer, self.notices = Mixer(silent=True), []
        pack = read_voice_pack(folder, self.notices.append) if folder else {}
        self.patter = BarkQueue(self.mixer, pack, self.notices.append)

    def run(self, seconds, *asked, chaos=0.0):
        """The files that were started."""
        self.mixer.heard.clear()
        for name in asked:
            self.patter.ask(name)
        for _ in range(round(seconds * 10)):
            self.patter.update(0.1, chaos)
            self.mixer.update(0.1)
        return [name.removeprefix("voice/") for name in self.mixer.heard]


def test_the_more_important_bark_goes_first_and_the_other_waits():
    assert Talker().run(6, "leak", "wrong-tool") == ["wrong-tool-1-calm", "leak-1-calm"]


def test_a_blast_in_the_face_cuts_small_talk_short_but_a_leak_lets_a_verdict_finish():
    talker = Talker()
    talker.run(0.2, "on-my-way")
    assert talker.run(0.1, "soaked") == ["soaked-1-calm"]
    talker.run(9)
    talker.run(0.2, "verdict-soggy-but-standing")
    assert talker.run(0.5, "leak") == []


def test_old_news_is_dropped():
    assert Talker().run(20, "max-chaos", "valve-shut") == ["max-chaos-1-excited"]


def test_a_bark_cools_down_and_then_takes_another_line():
    talker = Talker()
    assert talker.run(4, "leak") == ["leak-1-calm"]
    assert talker.run(9, "leak") == []
    assert talker.run(4, "leak") == ["leak-2-calm"]


@pytest.mark.parametrize(("chaos", "take"), list(zip((0.1, 0.5, 0.9), MOODS, strict=True)))
def test_his_delight_rises_with_the_chaos(chaos, take):
    assert Talker().run(1, "leak-fixed", chaos=chaos) == [f"leak-fixed-1-{take}"]


def test_the_report_is_read_in_order_and_ends_with_the_day_off():
    report = graded(Tally(peak_flood=62, complaints=2, valves_left_shut=1))
    assert Talker().run(25, *report_barks(report, Building.GRANNY)) == [
        "stars-2-1-excited",
        "verdict-soggy-but-standing-1-excited",
        "valve-left-shut-1-calm",
        "client-goodbye-granny-1-excited",
        "goodbye-granny-1-excited",
        "shift-end-1-excited",
    ]


def test_a_bark_that_follows_another_waits_however_long_the_first_lasts():
    talker = Talker()
    talker.patter.ask_after("max-chaos", "clog")
    assert talker.run(12) == ["max-chaos-1-excited", "clog-1-calm"]


@pytest.mark.parametrize("name", ["leak-fixed", "leak-fixed-2", "Leak_Fixed (2)", "leak fixed 7 ecstatic"])
def test_a_voice_pack_replaces_the_barks_that_it_has_and_no_others(tmp_path, name):
    write_wav(tmp_path / f"{name}.WAV", [0] * RATE)
    talker = Talker(tmp_path)
    assert talker.run(6, "leak-fixed", "leak") == [name, "leak-1-calm"]
    assert talker.notices == []


def test_a_bark_whose_name_ends_in_a_number_can_be_replaced(tmp_path):
    write_wav(tmp_path / "stars-2.wav", [0] * RATE)
    assert Talker(tmp_path).run(1, "stars-2") == ["stars-2"]


def test_a_faulty_voice_pack_is_explained_and_bruce_speaks_for_himself(tmp_path):
    for name in ("leak.ogg", "leak-fixd.wav", "mopping.mp3", "notes.txt", ".DS_Store"):
        (tmp_path / name).write_text("not a sound")
    talker = Talker(tmp_path)
    assert talker.run(1, "leak") == ["leak-1-calm"]
    assert talker.notices == [
        "Voice pack: leak-fixd.wav is named after no bark; did you mean leak-fixed?",
        "Voice pack: mopping.mp3 must be saved as Ogg or WAV.",
        "leak.ogg cannot be played: save it as Ogg Vorbis or WAV, mono or stereo.",
    ]
