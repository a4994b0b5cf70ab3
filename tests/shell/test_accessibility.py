"""Measured on what the games really draw."""

from pathlib import Path

import numpy as np
import pytest

from game import catalog
from game.core.paths import data_path
from game.shell.scenes import reach, scenes
from game.stage.render import canvas
from tests.sampling import count

FPS = 20
FLASH_LUMINANCE = 0.1
"""A flash is a rise and a fall of at least a tenth of full luminance."""
CELL_PX = 160
"""About a quarter of the ten degrees of sight over which a flash is a risk."""
SMALLEST_TEXT_PX = 12


def luminance_by_cell(picture):
    linear = (np.asarray(picture.reduce(4)) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
    side = CELL_PX // 4
    windows = np.lib.stride_tricks.sliding_window_view(linear, (side, side))[:: side // 2, :: side // 2]
    return windows.mean(axis=(2, 3)).ravel()


def most_flashes_in_a_second(luminances):
    worst = 0
    for series in np.array(luminances).T:
        low = high = series[0]
        rising, turns = None, []
        for frame, value in enumerate(series):
            low, high = min(low, value), max(high, value)
            up, down = value - low >= FLASH_LUMINANCE, high - value >= FLASH_LUMINANCE
            if (up and rising is not True) or (down and rising is not False):
                rising, low, high = bool(up and rising is not True), value, value
                turns.append(frame)
        worst = max([worst, *(sum(start <= turn < start + FPS for turn in turns) / 2 for start in turns)])
    return worst


def film(player, seconds):
    frames = []
    for _ in range(round(seconds * FPS)):
        player.stage.skip(1 / FPS, frame_s=1)
        frames.append(luminance_by_cell(player.picture()))
    return frames


def test_the_flash_counter_catches_a_strobe():
    assert most_flashes_in_a_second([[0.2 + 0.3 * (frame // 2 % 2)] for frame in range(40)]) == 5


@pytest.mark.parametrize("chain", ["examples/6-explosive-chain", "puzzles/09-air-mail"])
def test_chained_blasts_do_not_flash_more_than_three_times_a_second(player, chain):
    player.app.watch(catalog.open_round(data_path(f"levels/doomberg/{chain}.toml")))
    assert most_flashes_in_a_second(film(player, 2.5)) <= 3
    assert player.app.round.result()["doomed"]


def test_bruces_alarm_does_not_flash_more_than_three_times_a_second(player):
    reach(player.app, scenes()["bruce-chaos"])
    assert most_flashes_in_a_second(film(player, count(2, 8))) <= 3


@pytest.fixture
def sizes(monkeypatch):
    """The size at which each text is set. At 1280x800 a page pixel is a device pixel."""
    drawn, set_text = {}, canvas.set_text

    def noting(text, style, align):
        drawn[text] = min(style.size, drawn.get(text, style.size))
        return set_text(text, style, align)

    monkeypatch.setattr(canvas, "set_text", noting)
    return drawn


def test_no_text_is_smaller_than_twelve_pixels(player, sizes):
    for name, scene in scenes().items():
        if name != "bruce-chaos" and Path(scene.file).name:
            reach(player.app, scene)
    for screen, buttons in {
        "doomberg": ("saves", "ideas", "badges"),
        "settings": ("tab-picture", "tab-play", "tab-controls", "tab-credits"),
        "bruce": ("profile-1",),
    }.items():
        for button in buttons:
            player.app.to_hub()
            player.press(screen)
            player.press(button)
            player.wait(0.5)
            player.key("escape")
    assert len(sizes) > 100
    assert {text: size for text, size in sizes.items() if size < SMALLEST_TEXT_PX} == {}
