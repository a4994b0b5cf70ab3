from types import SimpleNamespace

import pytest

from game.core.storage import Storage
from game.stage.geometry import Rect
from game.stage.input import clipboard
from game.stage.screen import Screen
from game.stage.widgets.field import TextField
from game.stage.widgets.line_editor import LineEditor
from tests.player import Player


@pytest.fixture(autouse=True)
def board(monkeypatch):
    texts = [""]
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    monkeypatch.setattr(clipboard, "copy", lambda text: not texts.append(text))
    return texts


@pytest.fixture
def hand(stage):
    stage.screens.show(lambda: Screen(stage))
    return Player(SimpleNamespace(stage=stage, storage=Storage()))


@pytest.mark.parametrize(
    ("text", "steps", "result"),
    [
        ("Rocet", "arrow_left arrow_left 'k", "Rocket"),
        ("ocket", "home 'R end 's", "Rockets"),
        ("old name", "ctrl-a 'new", "new"),
        ("red rocket", "ctrl-backspace 'fan", "red fan"),
        ("red rocket", "home ctrl-shift-arrow_right 'big", "big rocket"),
        ("abc", "shift-arrow_left shift-arrow_left arrow_left delete", "ac"),
        ("abc", "shift-home ctrl-x ctrl-v ctrl-v", "abcabc"),
        ("abc", "ctrl-a ctrl-v", "abc"),
        ("abc", "ctrl-a backspace ctrl-z", "abc"),
        ("abc", "'d ctrl-z ctrl-shift-z shift-backspace", "abc"),
        ("q\u0301", "backspace", ""),
        ("Zoe", "'\u0308", "Zoë"),
        ("", "backspace delete arrow_left ctrl-z ctrl-x", ""),
        ("123456789", "home 'abcdef", "abc123456789"),
    ],
)
def test_the_usual_keys(text, steps, result):
    editor = LineEditor(text, 12)
    for step in steps.split(" "):
        editor.insert(step[1:]) if step.startswith("'") else editor.press(step)
    assert editor.text == result


def test_a_paste_is_one_line_of_any_text(board):
    board.append("  “Zoë’s”\r\n橋\t😀 ")
    editor = LineEditor("", 30)
    editor.press("ctrl-v")
    assert editor.text == "“Zoë’s” 橋 😀"


def test_a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word(hand):
    field = TextField(hand.screen.root, "name", Rect(400, 400, 800, 450), value="red rocket")
    hand.tap(410, 425)
    hand.type("A ")
    hand.wait(0.6)
    hand.tap(500, 425)
    hand.tap(500, 425)
    hand.type("fan")
    assert field.value == "A red fan"
    hand.drag([(700, 425), (300, 425)])
    hand.type("x")
    assert field.value == "x"


def test_a_long_paste_scrolls_to_the_caret_and_back(hand, board):
    field = TextField(hand.screen.root, "code", Rect(400, 400, 800, 450), longest=1_000_000)
    board.append("start" + "m" * 500_000 + "end")
    hand.key("ctrl-v")
    assert field._shown().endswith("mend")
    hand.key("home")
    assert field._shown().startswith("startm")


def test_tab_goes_to_the_next_field(hand):
    first, second = (TextField(hand.screen.root, "", Rect(400, y, 800, y + 50)) for y in (300, 400))
    hand.tap(500, 325)
    hand.key("tab")
    hand.type("b")
    assert (first.value, second.value) == ("", "b")
