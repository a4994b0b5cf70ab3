"""How each plumber looks and sounds, by `who`."""

from dataclasses import dataclass

from game.bruce.view.palette import ORANGE


@dataclass(frozen=True)
class PlumberLook:
    model: str
    colour: str
    """Of the beanie, the job rings and the hand."""
    tag: str
    """The sprite on a job's ring."""
    laugh_pitch: float


PLUMBER_LOOKS = (
    PlumberLook("bruce/plumber", ORANGE, "bruce-marks/tag-0", 0.62),
    PlumberLook("bruce/apprentice", "#25d0b8", "bruce-marks/tag-1", 1.15),
)
