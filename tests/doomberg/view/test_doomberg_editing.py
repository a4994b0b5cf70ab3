"""The gestures of the editor, by pointer and by pad. Places are in the world, as in a design."""

import math

import pytest

from game.doomberg.play.examples import examples
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.view.hud.tray import TABS, tabs_of
from game.doomberg.view.room import overlap
from game.doomberg.view.scene.edit_marks import grips_for
from game.doomberg.view.scene.part_drawing import area_of
from game.doomberg.view.scene.theatre import WORLD_X, WORLD_Y, on_page
from tests.doomberg.machines import design, machine


def page(x, y):
    return x + WORLD_X, y + WORLD_Y


def take(hand, kind):
    hand.press(f"tab-{min(tabs_of(kind), key=list(TABS).index).name.lower()}")
    hand.press(kind)


def put(player, kind, *places):
    take(player, kind)
    for place in places:
        player.tap(*page(*place))


def drag(player, *places):
    player.drag([page(*place) for place in places])


def ending(player):
    player.press("run")
    while not (player.screen.strip or player.screen.playback.lost):
        player.stage.skip(1, frame_s=0.25)
    return player.screen.playback.scored


def test_a_machine_of_twelve_links_is_built_with_the_pointer_alone(builder):
    builder.press("sets")
    builder.press("set-kitchen")
    for kind, *places in (("beam", (70, 100), (210, 145)), ("conveyor", (430, 280), (560, 280))):
        take(builder, kind)
        drag(builder, *places)
    put(builder, "ball", (85, 75))
    put(builder, "bucket", (295, 335))
    put(builder, "pulley", (276, 85), (400, 85))
    put(builder, "wheel", (400, 400))
    put(builder, "candle", (475, 248))
    put(builder, "cannon", (602, 206))
    take(builder, "beam")
    drag(builder, (835, 65), (835, 180))
    put(builder, "ramp", (760, 400))
    take(builder, "domino")
    drag(builder, (700, 445), (625, 445))
    put(builder, "switch", (582, 465))
    put(builder, "glove", (920, 180))
    put(builder, "scissors", (1060, 180))
    put(builder, "anvil", (1098, 310))
    take(builder, "rope")
    drag(builder, (295, 350), (276, 85), (400, 85), (400, 405))
    drag(builder, (1098, 310), (1098, 70))
    take(builder, "wire")
    drag(builder, (400, 405), (490, 280))
    drag(builder, (582, 468), (910, 180))
    assert ending(builder).links >= 12
    assert "Long Story" in [badge.title for badge in builder.screen.card.result.honours.badges]
    assert builder.screen.stores.progress.longest_chains()[0].design == builder.screen.editor.design


def test_a_beam_is_nudged_turned_freely_and_stretched_by_an_end(builder):
    editor = builder.screen.editor
    put(builder, "beam", (400, 300), (400, 300))
    for key in ("arrow_right", "shift-arrow_up"):
        builder.key(key)
    builder.press("nudge-down")
    assert (editor.parts[0].x, editor.parts[0].y) == (401, 291)
    drag(builder, (501, 291), (601, 291))
    assert (editor.parts[0].x, editor.parts[0].length) == (451, 300)
    x, y = grips_for(editor.chosen)[None]
    turned = complex(451, 291) + complex(x - 451, y - 291) * complex(math.cos(0.4), math.sin(0.4))
    drag(builder, (x, y), (turned.real, turned.imag))
    assert round(math.degrees(editor.parts[0].angle)) == 23


def test_a_rope_is_copied_with_its_parts_goes_with_either_and_comes_back_on_undo(builder):
    editor = builder.screen.editor
    put(builder, "balloon", (300, 200))
    put(builder, "box", (300, 400))
    take(builder, "rope")
    builder.tap(*page(300, 200))
    builder.tap(*page(300, 400))
    builder.key("escape")
    assert editor.tool is None and not builder.stage.paused
    drag(builder, (200, 100), (400, 500))
    builder.press("duplicate")
    first, second = (part for part in editor.parts if part.type == "rope")
    assert len({*first.ends, *second.ends}) == 4
    builder.key("escape")
    builder.tap(*page(300, 400), secondary=True)
    assert [part for part in editor.parts if part.type == "rope"] == [second]
    builder.press("undo")
    assert first in editor.parts


def test_a_wire_let_go_on_a_part_that_takes_none_says_so(builder):
    builder.screen.editor.load(machine("switch 200 568; fan 500 300; ball 700 560"))
    take(builder, "wire")
    drag(builder, (200, 568), (700, 560))
    assert builder.screen.status.message == "Let go of it on a part that glows."
    assert len(builder.screen.editor.parts) == 3


def test_a_second_wire_to_one_part_is_refused_with_the_reason(builder):
    builder.screen.editor.load(machine("switch 200 568; switch 800 568 id=s; fan 500 300 id=f; wire ends=s,f"))
    take(builder, "wire")
    drag(builder, (200, 568), (500, 300))
    assert builder.screen.status.message == "That part has a wire already."


def test_the_npc_is_dragged_onto_furniture(builder):
    builder.screen.editor.load(machine("block 500 520 length=200 height=120"))
    drag(builder, (1100, 530), (500, 380))
    npc = builder.screen.editor.design.npc
    assert (npc.x, npc.y) == (500, 460)


def test_a_selections_buttons_cover_no_part_of_a_crowded_machine(builder):
    screen = builder.screen
    screen.editor.load(max((example.design for example in examples().values()), key=lambda shown: len(shown.parts)))
    solids = {index: part for index, part in enumerate(screen.editor.parts) if not part.ends}
    for index in solids:
        screen.editor.select([index])
        builder.stage.skip(0.3, frame_s=0.3)
        assert not any(overlap(screen.handles.area, on_page(area_of(part))) for part in solids.values())


def test_a_zoomed_stage_pans_and_places_a_part_under_the_pointer(builder):
    view = builder.screen.field.viewpoint
    for _ in range(2):
        builder.press("zoom-in")
    builder.wait(1)
    assert view.zoom == 2
    seen = view.to_world(600, 300)
    builder.drag([(600, 300), (650, 300), (700, 300)])
    builder.wait(0.5)
    put(builder, "ball")
    builder.tap(700, 300)
    (ball,) = builder.screen.editor.parts
    assert (ball.x, ball.y) == pytest.approx(seen, abs=1)


def test_the_ruler_shows_a_ghost_of_the_last_run(builder):
    put(builder, "ball", (300, 100))
    builder.press("run")
    builder.wait(1)
    builder.press("reset")
    builder.wait(0.5)
    before = builder.picture().getpixel(page(300, 250))
    for _ in range(18):
        builder.key(".")
    builder.wait(0.1)
    assert builder.screen.ruler.seconds == pytest.approx(0.6) and builder.screen.ruler.ghosted == [0]
    assert builder.picture().getpixel(page(300, 250)) != before


def test_a_pad_alone_hangs_an_anvil_lays_dominoes_turns_a_ramp_and_zooms(builder, plug):
    pad, editor = plug("xbox"), builder.screen.editor

    def hold_from(start, end):
        pad.steer(*page(*start))
        pad.hold("a")
        pad.steer(*page(*end), "a")
        pad.hold()

    take(pad, "anvil")
    pad.tap(*page(300, 350))
    pad.press("rope")
    hold_from((300, 350), (300, 120))
    take(pad, "domino")
    hold_from((500, 545), (620, 545))
    pad.press("ramp")
    pad.click("rb")
    pad.tap(*page(700, 200))
    assert [part.type for part in editor.parts] == ["anvil", "rope", *["domino"] * 4, "ramp"]
    assert round(math.degrees(editor.parts[-1].angle)) == -2
    pad.click("b")
    pad.click("rt")
    assert editor.tool is None and builder.screen.field.viewpoint.wanted_zoom == 1.5


def test_a_classic_machine_wears_a_tag_whose_button_copies_it_and_keeps_the_original(builder):
    classic, editor = design(("ball", 1100, 100), name="Old"), builder.screen.editor
    builder.screen.stores.designs.adopt(classic)
    builder.press("saves")
    builder.press("load-0")
    builder.wait(0.5)
    assert "tab-ropes" not in builder.buttons
    builder.press("modernise")
    builder.wait(0.1)
    assert (editor.design.rules, editor.parts) == (2, classic.parts) and editor.design.name != "Old"
    assert "tab-ropes" in builder.buttons and "modernise" not in builder.buttons
    assert classic in Shelf(builder.app.storage).designs()
