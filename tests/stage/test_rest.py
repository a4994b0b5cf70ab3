"""A game that nobody is looking at stops drawing, and is there again as soon as somebody does."""

from types import SimpleNamespace

import pytest


@pytest.fixture
def window(stage, monkeypatch):
    """What the desktop says of the window of a paused game."""
    state = SimpleNamespace(foreground=True, minimized=False)
    fake = SimpleNamespace(get_properties=lambda: state, get_x_size=lambda: 1280, get_y_size=lambda: 720)
    monkeypatch.setattr(stage.display, "_window", fake)
    monkeypatch.setattr(stage.display, "on_focus_lost", lambda: None)
    stage.set_paused(True, may_rest=True)
    yield state
    state.minimized = False
    stage.display.poll()


def frames_drawn(stage, seconds):
    """At twenty a second."""
    drawn = 0
    for _ in range(round(20 * seconds)):
        stage.frame(1 / 20)
        drawn += stage.window.is_active()
    return drawn


def test_a_paused_game_only_repaints_now_and_then(stage, window):
    assert frames_drawn(stage, 3) == 60
    frames_drawn(stage, 2)
    assert frames_drawn(stage, 6) == 2


def test_a_minimised_game_draws_nothing(stage, window):
    window.minimized = True
    assert frames_drawn(stage, 8) == 0


@pytest.mark.parametrize(("change", "in_front"), [("minimized", True), ("minimized", False), ("foreground", True)])
def test_a_resting_game_draws_as_soon_as_it_is_brought_back(stage, window, change, in_front):
    window.foreground = in_front
    frames_drawn(stage, 5)
    was = getattr(window, change)
    setattr(window, change, not was)
    frames_drawn(stage, 0.5)
    setattr(window, change, was)
    assert frames_drawn(stage, 0.5) == 10
