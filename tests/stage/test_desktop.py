"""The real window on a desktop with a window manager, under other keyboard layouts. Each test has its own X server."""

import os
import re
import subprocess
import time

import pytest

from tests.desktop import Desktop
from tests.recording import run_apart

AT_Q, AT_W, AT_E, AT_Z, AT_SEMICOLON, AT_SLASH, AT_1, AT_MINUS, CTRL = 24, 25, 26, 52, 47, 61, 10, 20, 37
"""X11's codes for places on the keyboard, named as on a US one."""


def run(*words):
    return subprocess.run(list(map(str, words)), check=True, capture_output=True, text=True, timeout=60).stdout


class Window:
    """A stage in this process, which records the events that reach its router."""

    def __init__(self):
        from game.stage.stage import Stage, StageOptions

        self.stage, self.heard = Stage(StageOptions((400, 300))), []
        self.stage.router.dispatch = lambda event, screen: self.heard.append(event)
        self.id = self.stage.window.get_window_handle().get_int_handle()
        self.settle()
        run("xdotool", "windowfocus", self.id)
        self.settle()

    def settle(self, frames=8):
        for _ in range(frames):
            self.stage.frame(1 / 60)
            time.sleep(0.01)

    def until(self, condition):
        deadline = time.monotonic() + 15
        while not condition() and time.monotonic() < deadline:
            self.settle(2)
        return condition()

    def after(self, *xdotool):
        """The names of the keys, and in quotes the text, that these commands gave."""
        self.heard.clear()
        run("xdotool", *xdotool, "key", "F9")
        assert self.until(lambda: any(getattr(event, "name", "") == "f9" for event in self.heard))
        said = [getattr(event, "name", None) or f"'{event.text}" for event in self.heard if not hasattr(event, "x")]
        return said[:-1]

    def geometry(self):
        facts = run("xwininfo", "-id", self.id)
        return [int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in ("left X", "left Y", "Width", "Height")]


def keys_on_each_layout():
    from game.stage.input.key_names import key_label

    window, seen = Window(), {}
    for layout in ("us", "fr", "de", "ru", "gr", "il", "tr -variant f"):
        run("setxkbmap", *layout.split())
        window.after("key", "F8")
        typed = window.after("key", *range(AT_1, AT_MINUS + 1), AT_Q, AT_E, AT_SEMICOLON, AT_SLASH)
        names = [name for name in typed if not name.startswith("'")]
        seen[layout] = {
            "row": "".join(names[:11]),
            "others": names[11:],
            "labels": [key_label(name) for name in names[10:]],
            "undo": window.after("keydown", CTRL, "key", AT_W if layout == "fr" else AT_Z, "keyup", CTRL),
            "typed": [text for text in typed if text.startswith("'")][11],
        }
    seen["lone modifier"] = window.after("key", CTRL)
    run("xdotool", "mousemove", "--window", window.id, 9, 9)
    seen["trackpad"] = len(window.after("click", "--repeat", 60, "--delay", 1, 4))
    return seen


def window_and_clipboard():
    from game.stage.input import clipboard

    manager = subprocess.Popen(["openbox", "--sm-disable"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while "window id" not in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"):
            assert manager.poll() is None
            time.sleep(0.05)
        window = Window()
        display, seen = window.stage.display, {"class": run("xprop", "-id", window.id, "WM_CLASS").partition("= ")[2]}
        run("xdotool", "windowsize", window.id, 1, 1)
        window.until(lambda: window.geometry()[2] < 400)
        seen["least"] = window.geometry()[2:]
        run("xdotool", "windowsize", window.id, 500, 300, "windowmove", window.id, 201, 170)
        window.until(lambda: window.stage.context.size_px == (500, 300))
        window.settle()
        before = window.geometry()
        display.set_mode(True, None)
        seen["full"] = window.until(lambda: window.geometry() == [0, 0, *display.desktop_px])
        display.set_mode(False, None)
        seen["back"] = window.until(lambda: window.geometry() == before) or (window.geometry(), before)
        window.settle()
        seen["stays"] = window.geometry() == before
    finally:
        manager.kill()
        manager.wait()
    for size in ((1280, 1), (1, 1), (500, 300)):  # with no window manager, nothing holds it to its least size
        window.settle()
        run("xdotool", "windowsize", window.id, *size)
    seen["survives slivers"] = window.until(lambda: window.stage.context.size_px == (500, 300))
    text = "“Zoë’s” 橋 😀"
    clipboard.copy(text)
    other_program = subprocess.Popen(["xclip", "-o", "-selection", "clipboard"], stdout=subprocess.PIPE)
    window.until(lambda: other_program.poll() is not None)
    seen["copied"] = other_program.stdout.read().decode() == text
    owner = subprocess.Popen(
        ["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    )
    owner.stdin.write(text[::-1].encode())
    owner.stdin.close()
    os.environ["PATH"] = ""
    seen["pasted"] = window.until(lambda: clipboard.paste() == text[::-1])
    owner.kill()
    return seen


@pytest.fixture
def on_own_desktop():
    server = Desktop()
    yield lambda scene: run_apart(scene, DISPLAY=server.display, ALSOFT_DRIVERS="null", LC_ALL="C.UTF-8")[0]
    server.close()


def test_the_number_row_goes_by_place_and_letters_by_print_or_else_by_place(on_own_desktop):
    seen = on_own_desktop(keys_on_each_layout)
    assert seen.pop("lone modifier") == ["ctrl"]
    assert 1 <= seen.pop("trackpad") <= 6
    assert {keys["row"] for keys in seen.values()} == {"1234567890-"}
    assert {layout: keys["others"] for layout, keys in seen.items()} == {
        "us": ["q", "e", ";", "/"],
        "fr": ["a", "e", "m", "!"],
        "de": ["q", "e", "at_;", "at_/"],
        "ru": ["q", "e", ";", "/"],
        "gr": ["q", "e", ";", "/"],
        "il": ["q", "e", ";", "/"],
        "tr -variant f": ["f", "at_e", "y", ","],
    }
    assert [seen[layout]["undo"] for layout in ("us", "fr", "ru", "gr", "il")] == [["ctrl-z"]] * 5
    assert seen["de"]["labels"] == ["ß", "Q", "E", "Ö", "-"]
    assert (seen["fr"]["typed"], seen["ru"]["typed"]) == ("'a", "'й")


def test_the_window_has_a_class_a_least_size_its_place_back_and_a_clipboard(on_own_desktop):
    seen = on_own_desktop(window_and_clipboard)
    assert (seen.pop("class"), seen.pop("least")) == ('"cutaway", "Cutaway"\n', [320, 180])
    assert seen == dict.fromkeys(("full", "back", "stays", "survives slivers", "copied", "pasted"), True)
