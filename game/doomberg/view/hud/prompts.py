"""How to ask for an action with the device in the player's hands."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.stage.input.key_names import key_label
from game.stage.screen import Screen

_PAD = "pad-"


@dataclass(frozen=True)
class Prompts:
    bindings: Mapping[str, tuple[str, ...]]
    family: str
    """Of the controller in use, or "" for a mouse or a finger."""

    @classmethod
    def of(cls, screen: Screen) -> "Prompts":
        return cls(screen.stage.router.bindings(screen), screen.stage.context.pad_family)

    def key(self, action: str) -> str:
        return key_label(self.bindings[action][0])

    def button(self, action: str) -> str:
        """The controller's button for it, while a controller is in use and has one."""
        buttons = (key.removeprefix(_PAD) for key in self.bindings[action] if key.startswith(_PAD))
        return next(buttons, "") if self.family else ""
