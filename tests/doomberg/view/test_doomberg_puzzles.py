import json
from dataclasses import replace

import pytest

from game import catalog
from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.play.library.shared_item import wrap
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.sim.connections import indices_of
from game.doomberg.view.scene.theatre import WORLD_X, WORLD_Y
from game.shell.app import App
from game.shell.scenes import find_scene, reach
from game.stage.input import clipboard
from game.stage.input.events import Phase, Pointer
from game.stage.preferences import StagePreferences
from tests.doomberg.machines import machine
from tests.doomberg.view.ideas import open_idea
from tests.player import Player
from tests.sampling import count

RAMP_ROLL = examples()["ramp-roll"].design


def tap_on(player, part, off_px=0):
    player.tap(part.x + WORLD_X + off_px, part.y + WORLD_Y)


def follow_the_hints(player):
    editor = player.screen.editor
    while len(editor.hints) < len(editor.puzzle.solution):
        player.key("h")
    for hint in editor.hints:
        if editor.tool is not hint.type:
            player.press(hint.type)
        if hint.ends:
            parts = editor.puzzle.design(editor.hints).parts
            stops = [parts[index] for index in indices_of(parts, (hint.ends[0], *(hint.over or ()), *hint.ends[1:]))]
            stops += [hint] * (len(hint.ends) == 1)
            player.drag([(stop.x + WORLD_X, stop.y + WORLD_Y) for stop in stops])
        else:
            tap_on(player, hint)


def run_to_the_card(player):
    player.key("enter")
    while not (player.screen.card or player.screen.playback.lost):
        player.stage.skip(1, frame_s=0.2)
    return player.screen.card.result


def paste(player, monkeypatch, text):
    monkeypatch.setattr(clipboard, "paste", lambda: text)
    player.press("paste")


def test_a_newcomer_solves_the_first_puzzle_goes_on_and_finds_stars_and_work_kept(builder):
    first, second, *_ = campaign().values()
    assert {"sandbox", "puzzles"} <= set(builder.buttons)
    builder.press("ball")
    builder.tap(300, 300)
    builder.press("puzzles")
    builder.press("puzzle-9")
    assert builder.buttons["puzzle-9"].excuse == "Solve 6 more first"
    assert builder.buttons["puzzle-9"].locked and builder.buttons["puzzle-1"].stars == 0
    builder.press("puzzle-1")
    follow_the_hints(builder)
    assert run_to_the_card(builder).stars == 3
    builder.press("rewatch")
    assert "next" not in builder.buttons
    builder.key("escape")
    builder.press("next")
    assert builder.screen.editor.puzzle == second
    follow_the_hints(builder)

    builder.app.open_game(catalog.GAMES["doomberg"])
    assert [part.type for part in builder.screen.editor.parts] == ["ball"]
    builder.press("puzzles")
    builder.wait(0.1)
    assert (builder.buttons["puzzle-1"].puzzle, builder.buttons["puzzle-1"].stars) == (first, 3)
    builder.press("puzzle-2")
    assert builder.screen.editor.placed == builder.screen.editor.hints == second.solution


@pytest.mark.parametrize("level", list(campaign())[:: -count(24, 1)])
def test_following_its_hints_by_hand_wins_a_puzzle(player, level):
    player.app.open_game(catalog.GAMES["doomberg"], level)
    follow_the_hints(player)
    assert run_to_the_card(player).stars == 3


def test_a_puzzle_made_in_the_editor_travels_by_code_to_an_empty_home_and_is_solved_there(
    builder, tmp_path, monkeypatch
):
    open_idea(builder, "ramp-roll")
    builder.press("make")
    builder.press("run")
    assert "Mark at least one part" in builder.screen.status.message
    ramp = RAMP_ROLL.parts[1]
    tap_on(builder, ramp)
    builder.press("run")
    builder.press("share")
    assert "Solve it first" in builder.screen.status.message
    follow_the_hints(builder)
    makers_score = run_to_the_card(builder).score.total
    builder.press("share-puzzle")
    builder.key("ctrl-a")
    builder.type("Zoë's 橋")
    builder.press("publish")
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda code: copied.append(code) or True)
    builder.press("copy")

    monkeypatch.setenv("CUTAWAY_HOME", str(tmp_path / "friend"))
    friend = Player(App(builder.stage, Storage()))
    friend.app.open_game(catalog.GAMES["doomberg"])
    for name in ("puzzles", "map-shared", "map-import"):
        friend.press(name)
    paste(friend, monkeypatch, copied[0])
    friend.app.open_game(catalog.GAMES["doomberg"])
    for name in ("puzzles", "map-shared", "puzzle-1"):
        friend.press(name)
    editor = friend.screen.editor
    assert (editor.puzzle.name, editor.placed, editor.hints) == ("Zoë's 橋", (), ())
    friend.press("ramp")
    friend.tap(150, 500)
    assert "marked zone" in friend.screen.status.message and not editor.placed
    follow_the_hints(friend)
    result = run_to_the_card(friend)
    assert (result.stars, result.challenge) == (3, makers_score)


def test_a_shared_design_challenges_with_the_score_that_it_really_earns(builder, monkeypatch):
    parcel = wrap(replace(RAMP_ROLL, name="From a friend"))
    builder.press("saves")
    builder.press("import")
    paste(builder, monkeypatch, json.dumps({**parcel.data(), "score": 99_999}))
    builder.app.open_game(catalog.GAMES["doomberg"])
    assert builder.screen.mode.hud_state().subtitle == f"Challenge: beat its maker's {parcel.claimed:,}"
    assert run_to_the_card(builder).against_maker == "Level with its maker"


def test_the_puzzle_scene_shows_a_puzzle_being_run_and_earns_no_stars(player):
    reach(player.app, find_scene("doomberg-puzzle"))
    assert player.screen.mode.hud_state().title == campaign()["clocking-off"].name
    player.stage.skip(6, frame_s=0.2)
    assert player.screen.card.result.heading == "SOLVED!" and not any(player.screen.stores.standings.stars().values())


def test_resting_on_a_puzzles_own_part_shows_its_card(builder):
    puzzle = campaign()["relay-race"]
    builder.screen.play(puzzle)
    builder.wait(1)
    wheel = next(part for part in puzzle.scenery if part.type == "wheel")
    builder.send(Pointer(Phase.MOVE, wheel.x + WORLD_X, wheel.y + WORLD_Y))
    builder.wait(0.5)
    card = builder.screen.tray.card_shown
    assert card.kind == "wheel" and abs(card.to_page(0, 0)[0] - wheel.x - WORLD_X) > 200


def test_the_status_line_shows_the_players_own_keys_or_their_controllers_buttons(builder, plug):
    builder.stage.apply(StagePreferences(keys={"turn-left": "z"}))
    builder.key("9")
    assert builder.buttons["hand-turn-left"].face.label == "Z"
    builder.tap(300, 300)
    pad = plug()
    for held in (["rb"], [], ["y"], []):
        pad.hold(*held)
        builder.wait(0.1)
        if held == ["rb"]:
            assert builder.screen.status.message == "Fan selected: 15°"
            assert builder.screen.status.glyphs == ["lb", "rb", "a", "x"]
    assert builder.screen.round and "doomberg/whirr" in builder.stage.mixer.heard


def test_the_controls_page_turns_to_the_keys_that_do_not_fit_on_it(player):
    for name in ("settings", "tab-controls", "keys-doomberg", "keys-page-next", "remap-portal"):
        player.press(name)
    player.key("x")
    assert player.buttons["remap-portal"].face.label == "X"


def test_a_made_puzzle_keeps_its_set_its_furniture_its_decoys_and_its_conditions(builder):
    parts = "block 300 520; cat 300 442; anvil 1100 100"
    builder.screen.editor.load(made := machine(parts, set="castle"))
    builder.press("make")
    tap_on(builder, made.parts[2])
    for name in ("terms", "zones-next", "finish-next", "decoy-ball", "close", "run"):
        builder.press(name)
    puzzle = builder.screen.editor.puzzle
    assert (puzzle.set, puzzle.scenery, puzzle.tray, puzzle.zones) == ("castle", made.parts[:2], ("ball", "anvil"), ())
    assert len(builder.screen.mode.hud_state().conditions) == 2
    builder.press("ball")
    builder.tap(1140, 120)
    builder.key("enter")
    builder.stage.skip(3, frame_s=0.25)
    assert "Anvil" in builder.screen.field.board.sign.condition and not builder.screen.strip
    assert builder.screen.field.story.letters
    builder.press("clear")
    follow_the_hints(builder)
    assert run_to_the_card(builder).stars == 3
