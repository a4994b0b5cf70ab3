"""How large the HUD is in a window of any shape, and how much of the page it leaves to draw on."""

from dataclasses import dataclass

from game.stage.easing import clamp
from game.stage.geometry import PAGE, Rect

_TOP_MARGIN_PX, _BOTTOM_MARGIN_PX = 92, 82
_NARROWEST_ROW_PX = 1100
_NARROWEST_STACK_PX, _WIDEST_STACK_PX = 480, 720
_STACK_HEIGHT_PX, _STACK_REACHES_Y = 300, 150


@dataclass(frozen=True)
class HudFit:
    bounds: Rect = PAGE
    zoom: float = 1.0
    """Page pixels to one of the HUD's own."""

    @classmethod
    def of(cls, bounds: Rect, scale: float) -> "HudFit":
        """Where a small window shrinks the page, the HUD keeps its size for as long as it has room."""
        if bounds.height < bounds.width:
            return cls(bounds, clamp(1 / scale, 1, min(bounds.width / _NARROWEST_ROW_PX, bounds.height / PAGE.height)))
        across = clamp(bounds.width * scale, _NARROWEST_STACK_PX, _WIDEST_STACK_PX)
        return cls(bounds, min(bounds.width / across, (_STACK_REACHES_Y - bounds.top) / _STACK_HEIGHT_PX))

    @property
    def stacked(self) -> bool:
        """Whether the title lies under the buttons, not between them."""
        return self.bounds.height >= self.bounds.width

    @property
    def width(self) -> float:
        """In the HUD's own pixels."""
        return self.bounds.width / self.zoom

    @property
    def drawing_area(self) -> Rect:
        top, bottom = self.bounds.top + _TOP_MARGIN_PX * self.zoom, self.bounds.bottom - _BOTTOM_MARGIN_PX * self.zoom
        return self.bounds._replace(top=top, bottom=bottom)
