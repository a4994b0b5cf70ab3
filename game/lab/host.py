"""What the lab's panels and keys may read of it, and ask it to do."""

from typing import Protocol

from game.lab.costs import Costs
from game.lab.inspector import Inspector
from game.lab.timeline import Timeline
from game.lab.wipe import Wipe
from game.stage.stage import Stage


class Host(Protocol):
    stage: Stage
    timeline: Timeline
    costs: Costs
    wipe: Wipe
    can_fill: bool

    @property
    def inspector(self) -> Inspector: ...

    @property
    def unsaved(self) -> bool: ...

    def toggle_playing(self) -> None: ...

    def step(self, ticks: int) -> None: ...

    def toggle_wipe(self) -> None: ...

    def pin(self) -> None: ...

    def toggle_panels(self) -> None: ...

    def choose_subject(self) -> None: ...

    def reset_values(self) -> None: ...

    def save_values(self) -> None: ...

    def save_screenshot(self) -> None: ...

    def fill_folder(self) -> None: ...
