"""What HINT gives: a level's dotted bridge, or a dare's tip and then more and more of its gold stroke."""

from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.ink import smoothed
from game.bridge.sim.world import World
from game.bridge.view.hud import messages
from game.bridge.view.scene.scene import Scene
from game.core.words import gettext

_SHARES_PEEKED = (0, 0.5, 1)
"""How much of a dare's gold stroke each press shows."""


class Hints:
    def __init__(self, scene: Scene) -> None:
        self._line = scene.hint
        self._given = 0

    def forget(self) -> None:
        self._given, self._line.visible = 0, False

    def give(self, world: World, dare: Dare | None) -> str:
        """Draws the next one, and returns what to say with it."""
        if not dare:
            self._line.show(smoothed(world.hint, world))
            return gettext(messages.HINT)
        share = _SHARES_PEEKED[min(self._given, len(_SHARES_PEEKED) - 1)]
        self._given += 1
        if share:
            line = smoothed(dare.gold_stroke, world)
            self._line.show(line[: max(2, round(len(line) * share))])
        return messages.hint_for(dare, more_to_show=share < 1)
