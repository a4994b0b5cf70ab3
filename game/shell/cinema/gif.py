"""Renders a round through the real game into an animated GIF."""

import io
import math
from collections.abc import Callable
from typing import Any

from PIL import Image

from game.core.clock import TICK_S
from game.core.replay import Replay
from game.core.round import Round
from game.core.rules import Rules
from game.core.stored_round import ENCORE_TICKS
from game.shell.app import App
from game.stage.screen import GameScreen

FRAME_S = 0.05
"""GIF counts in hundredths of a second."""
LONGEST_GIF_S = 30
LAST_FRAME_S = 3.0
"""The ending stays long enough to be read before the GIF starts again."""
_PALETTE_SAMPLES = 12
_SETTLED_PIXELS = 2000
"""The palette is refined until a pass moves no more pixels than this to another colour."""


def render_gif(app: App, rules: Rules[Any, Any, Any], replay: Replay, progress: Callable[[float], object]) -> bytes:
    """A round longer than `LONGEST_GIF_S` is sped up to fit."""
    played = Round.of(rules, replay)
    played.run()
    seconds = max(1, played.ticks + ENCORE_TICKS * played.finished) * TICK_S
    count = math.ceil(min(seconds, LONGEST_GIF_S) / FRAME_S)
    steps = _PALETTE_SAMPLES + count

    def film(frames: int, step_s: float, steps_done: int, develop: Callable[[Image.Image], Image.Image]) -> list[Any]:
        app.watch(Round.of(rules, replay))
        if isinstance(screen := app.stage.screen, GameScreen):
            screen.film()
        pictures = []
        for frame in range(frames):
            app.stage.skip(step_s, frame_s=0.1)
            pictures.append(develop(app.stage.screenshot()))
            progress((steps_done + frame + 1) / steps)
        return pictures

    # One palette for all frames: still scenery then never flickers, and compresses to nothing.
    samples = film(_PALETTE_SAMPLES, seconds / _PALETTE_SAMPLES, 0, lambda picture: picture)
    width, height = samples[0].size
    contact_sheet = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        contact_sheet.paste(sample, (0, row * height))
    thinned = contact_sheet.resize((width // 3, height * len(samples) // 3), Image.Resampling.NEAREST)
    palette = thinned.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=_SETTLED_PIXELS)
    first, *rest = film(
        count,
        seconds / count,
        len(samples),
        lambda picture: picture.quantize(palette=palette, dither=Image.Dither.NONE),
    )
    gif = io.BytesIO()
    durations_ms = [round(1000 * seconds) for seconds in (*[FRAME_S] * len(rest), LAST_FRAME_S)]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations_ms, loop=0)
    return gif.getvalue()
