"""How the program round the stage hears of what happens on it."""


class StageListener:
    """Override what you need, and pass it to `Stage.listen`."""

    def before_present(self, dt: float) -> None:
        """The simulation has run, and the screen is about to draw. Also called while paused."""

    def after_frame(self) -> None:
        """The frame has been drawn."""

    def on_unclaimed_action(self, action: str) -> None:
        """Neither a widget nor the screen took an action."""

    def on_focus_lost(self) -> None:
        """The player has gone to another window."""

    def on_plug(self, plugged: bool, *, in_use: bool) -> None:
        """A pad was connected or unplugged. `in_use` is whether player 0 was pointing with it."""

    def rescue(self, error: Exception) -> bool:
        """An error stopped a frame. Whether this listener has dealt with it."""
        return False
