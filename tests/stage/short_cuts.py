"""Compares what the stage shows with what it would show without the software driver's short cuts."""

import numpy as np

ROUNDING = 3


def wrong_pixels(stage):
    """How many pixels differ from the same layers drawn afresh."""
    shown = np.asarray(stage.screenshot()).astype(int)
    stage.renderer.allow_shortcuts(False)
    return (np.abs(shown - np.asarray(stage.screenshot())).max(axis=2) > ROUNDING).sum()
