"""What each kind of crash is called. Its doodle is `bridge-marks/cause-NAME`."""

from dataclasses import dataclass

from game.bridge.sim.events import Cause
from game.core.words import N_


@dataclass(frozen=True)
class CauseLook:
    label: str
    recipe: str
    """How to bring it about, for the album's empty frame."""


CAUSE_LOOKS: dict[Cause, CauseLook] = {
    "pit": CauseLook(N_("Fell in the pit"), N_("This one is not hard to get.")),
    "flip": CauseLook(N_("Tipped over"), N_("Curl the road up until it is a wall.")),
    "impact": CauseLook(N_("Hit too hard"), N_("Stand a tall wall in the way.")),
    "stuck": CauseLook(N_("Got stuck"), N_("A hollow that is too steep to leave.")),
    "timeout": CauseLook(N_("Ran out of time"), N_("The rarest: crawl uphill for 18 seconds.")),
}
