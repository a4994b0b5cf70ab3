import json

import pytest

from game.core.round import Round
from game.doomberg.play.examples import examples
from game.doomberg.play.progress import Progress
from game.doomberg.play.rules import RULES, setup_of
from game.stage.input import clipboard
from tests.doomberg.machines import share_code
from tests.doomberg.view.ideas import open_idea


def kinds(player):
    return [part.type for part in player.screen.editor.parts]


def put(player, kind, x, y):
    player.press(kind)
    player.tap(x, y)


def test_one_finger_places_turns_copies_moves_and_removes(builder):
    put(builder, "ramp", 400, 300)
    builder.tap(400, 300)
    builder.press("turn-right")
    assert builder.screen.status.message == "Ramp: -2°"
    builder.press("duplicate")
    builder.drag([(400, 300), (420, 340), (500, 400)])
    assert [(part.x, part.y) for part in builder.screen.editor.parts] == [(460, 380), (520, 280)]
    builder.press("remove")
    builder.drag([(58, 675), (100, 500), (200, 200)])
    assert kinds(builder) == ["ramp", "ball"]


def test_the_keys_and_the_right_button_of_the_controls_table(builder):
    builder.press("ramp")
    for key in "qee":
        builder.key(key)
    assert builder.screen.status.message == "Ramp selected: -2°"
    builder.tap(400, 300)
    builder.tap(400, 300, secondary=True)
    seen = []
    for key in ("ctrl-z", "ctrl-y", "ctrl-z", "ctrl-shift-z"):
        builder.key(key)
        seen.append(len(kinds(builder)))
    assert seen == [1, 0, 1, 0]


def test_run_with_no_parts_says_why_nothing_happens(builder):
    builder.press("run")
    assert builder.screen.round is None and "Place a part" in builder.screen.status.message


def test_reset_and_run_repeats_bit_for_bit_through_pause_and_slow_motion(builder):
    open_idea(builder, "explosive-chain")
    builder.press("run")
    builder.wait(3.5)
    plain = builder.screen.round.result()
    assert builder.screen.card.score.total == plain["score"] > 0
    builder.press("try-again")
    builder.press("run")
    builder.key("space")
    builder.press("slow-mo")
    held = builder.screen.round.ticks
    builder.wait(1)
    assert builder.screen.round.ticks == held
    builder.key("space")
    builder.wait(2)
    assert builder.screen.round.ticks - held == pytest.approx(30, abs=2)
    builder.press("slow-mo")
    builder.wait(3)
    assert builder.screen.round.result() == plain


def test_a_tap_on_the_stage_resets_a_miss_but_not_a_machine_that_is_still_going(builder):
    put(builder, "box", 300, 200)
    builder.press("run")
    builder.tap(600, 300)
    assert builder.screen.playback
    builder.wait(6)
    builder.tap(600, 300)
    assert not builder.screen.playback and kinds(builder) == ["box"]


def test_a_quick_doom_brings_the_late_piano(builder):
    put(builder, "box", 1140, 430)
    builder.press("run")
    builder.wait(4)
    assert {"doomberg/doom", "doomberg/piano"} <= set(builder.stage.mixer.heard) and builder.screen.card


def test_unsaved_work_and_the_sound_switch_are_there_next_time(builder):
    put(builder, "spring", 300, 300)
    builder.press("sound")
    builder.app.watch(Round(RULES, setup_of(examples()["ramp-roll"].design)))
    builder.wait(1)
    builder.app.to_hub()
    builder.press("doomberg")
    builder.wait(1.5)
    assert kinds(builder) == ["spring"] and builder.stage.mixer.muted


def test_saving_over_a_name_asks_first(builder):
    for kind, answer in (("ball", None), ("box", "no")):
        put(builder, kind, 300 + 100 * len(kind), 300)
        builder.press("saves")
        builder.key("ctrl-a")
        builder.type("Zoë")
        builder.key("enter")
        builder.press(answer or "close")
    builder.press("load-0")
    assert kinds(builder) == ["ball"]
    builder.press("undo")
    assert kinds(builder) == ["ball", "box"]


def test_enter_keeps_a_saved_machine_and_only_the_delete_button_deletes_it(builder):
    put(builder, "ball", 300, 200)
    for name in ("saves", "save", "delete-0"):
        builder.press(name)
        builder.wait(0.5)
    builder.key("enter")
    assert len(builder.screen.stores.designs.designs()) == 1
    builder.press("delete-0")
    builder.wait(0.5)
    builder.press("yes")
    assert not builder.screen.stores.designs.designs()


def test_a_mistyped_code_leaves_the_open_design_alone_and_a_good_one_loads(builder, monkeypatch):
    friends = examples()["ramp-roll"].design
    put(builder, "ball", 300, 300)
    builder.press("saves")
    builder.press("import")
    for text, complaint in ((share_code(friends)[:-3], "mistyped"), (json.dumps({"objects": 3}), "expected array")):
        monkeypatch.setattr(clipboard, "paste", lambda text=text: text)
        builder.press("paste")
        assert complaint in builder.stage.router.widgets()[-1].reply and kinds(builder) == ["ball"]
    monkeypatch.setattr(clipboard, "paste", lambda: share_code(friends))
    builder.press("paste")
    assert builder.screen.editor.design == friends


def test_real_pointer_events_alone_go_from_the_hub_to_a_scored_doom(launch):
    program = launch("--speed", 3)
    program.press("doomberg")
    program.wait_for("screen", name="doomberg")
    program.press("ball")
    program.tap(1140, 120)
    program.press("run")
    result = program.wait_for("round", game="doomberg")
    assert result["doomed"] and result["stars"] == 2
    program.press("try-again")
    program.wait_until(lambda: "try-again" not in program.buttons, "the score card leave")


def test_a_sign_hangs_over_the_stage_for_as_long_as_a_run_is_paused(builder):
    def sign_shows():
        builder.wait(0.6)
        red, _, blue = builder.picture().getpixel((640, 85))
        return red > blue

    put(builder, "ball", 300, 200)
    builder.key("enter")
    seen = [sign_shows()]
    for _ in range(2):
        builder.key("space")
        seen.append(sign_shows())
    assert seen == [False, True, False]


@pytest.mark.parametrize(("part", "seconds", "word"), [("box", 4, "MISSED!"), ("spring", 21, "STILL GOING")])
def test_a_run_that_comes_to_nothing_hangs_a_sign_until_reset(builder, part, seconds, word):
    builder.press(part)
    builder.tap(300, 300)
    builder.key("enter")
    assert builder.screen.field.board.sign is None
    builder.stage.skip(seconds, frame_s=0.2)
    assert builder.screen.field.board.sign.word == word
    assert builder.buttons["reset"].face.beckons
    builder.press("reset")
    assert builder.screen.field.board.sign is None


def test_a_lone_portal_says_that_it_needs_a_twin(builder):
    builder.press("tab-build")
    builder.press("portal")
    builder.tap(300, 300)
    assert "needs a twin" in builder.screen.status.message
    builder.tap(600, 300)
    assert "twin" not in builder.screen.status.message


def test_a_best_score_takes_the_name_that_its_machine_is_saved_under(builder):
    builder.press("ball")
    builder.tap(1140, 200)
    builder.key("enter")
    builder.stage.skip(4, frame_s=0.2)
    builder.press("save")
    builder.type("Plonk")
    builder.key("enter")
    assert [best.design.name for best in Progress(builder.app.storage).bests()] == ["Plonk"]
