"""Scenery that is drawn once into a texture, with paper grain, instead of every frame."""

from collections.abc import Callable, Sequence

from panda3d.core import ColorBlendAttrib, Texture

from game.stage.geometry import Rect, without_overlaps
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.render_target import RenderTarget, show_pixel_for_pixel
from game.stage.render.runs import Effect

PAPER_GRAIN = Effect("paper", multiply=True)
_LARGEST_SIDE_PX = 8192


class Baked(Canvas):
    """`paint` draws the scenery, given a canvas and the area to cover.

    Without an `area` it covers the window. It bakes again when the window's size or a live file changes.
    Scenery that is mostly gaps gives the `pieces` that are not, since a clear pixel costs as much to show as any.
    """

    def __init__(
        self,
        parent: Layer,
        paint: Callable[[Canvas, Rect], None],
        area: Rect | None = None,
        *,
        opaque: bool = True,
        grain: bool = True,
        pieces: Sequence[Rect] = (),
        order: int = 0,
    ) -> None:
        super().__init__(parent, order=order)
        self._paint, self._area, self._opaque, self._grain = paint, area, opaque, grain
        self._pieces, self._shown_pieces = pieces, list(pieces)
        self._baked_for: object = None
        self._target: RenderTarget | None = None
        self._scenery = Canvas(self.context)
        self._fragments: set[str] = set()
        self._shaded_at = 0
        self._on_grid = False
        self._exact: bool | None = None
        self.texture: Texture | None = None
        """The latest bake, for an effect that looks through to the scenery."""
        self.covered = area or self.context.bounds
        """What the latest bake shows: its area, perhaps rounded to whole pixels."""
        self.frozen = False
        """Whether something in the latest bake would move if it were drawn each frame."""

    def rebake(self) -> None:
        self._baked_for = None

    def animate(self, dt: float) -> None:
        if self._target and self._target.done:
            self._close_buffer()
        area = self._area or self.context.bounds
        shaders = self.context.shaders
        if (self.context.bounds, self.context.scale) != self._baked_for:
            self._baked_for = (self.context.bounds, self.context.scale)
            self.covered = self.context.on_whole_pixels(area) if self._unmoved else area
            self._on_grid = self._unmoved
            self._shown_pieces = without_overlaps([self.context.on_whole_pixels(piece) for piece in self._pieces])
            self._paint_scenery(area)
            self._bake(self.covered)
        elif self._shaded_at != shaders.revision and not shaders.half_reloaded:
            if shaders.revision_of(self._fragments) > self._shaded_at:
                self._bake(self.covered)  # without painting again, so that a slider stays smooth
            self._shaded_at = shaders.revision
        self._choose_filter()

    def remove(self) -> None:
        self._close_buffer()
        self._scenery.remove()
        if self.texture:
            self.texture.release_all()  # now, before the next scene's are made
        super().remove()

    @property
    def ready(self) -> bool:
        """Whether its latest bake has been drawn."""
        return self.texture is not None and self._target is None

    @property
    def fragments(self) -> set[str]:
        """The .frag files that went into it."""
        return self._fragments

    @property
    def _unmoved(self) -> bool:
        return self.node.get_net_transform().is_identity()

    def _paint_scenery(self, area: Rect) -> None:
        self._scenery.remove()
        self._scenery = Canvas(self.context)
        self._paint(self._scenery, area)
        grain = Canvas(self._scenery, order=1_000)
        if self._grain and self._shown_pieces:
            grain.picture(self.covered, PAPER_GRAIN, self._shown_pieces)
        elif self._grain:
            grain.fill(self.covered.corners, effect=PAPER_GRAIN)
        self._scenery.flush()
        self._fragments = {batch.name for batch in self._scenery.node.find_all_matches("**/+GeomNode")}

    def _bake(self, area: Rect) -> None:
        self._close_buffer()
        self._shaded_at = self.context.shaders.revision
        self.context.bakes += 1
        width, height = (
            min(max(1, round(side * self.context.scale)), _LARGEST_SIDE_PX) for side in (area.width, area.height)
        )
        self.frozen = any(run.redraws_per_s for layer in self._scenery.flush() for run in layer.runs)

        if not self.texture or (self.texture.x_size, self.texture.y_size) != (width, height):
            self.texture = Texture("baked")  # else it is kept, for the effects that hold it
        self._target = RenderTarget(self.context.window, self._scenery.node, area, (width, height), self.texture)

        self.clear()
        self.picture(area, Effect("baked", texture=self.texture), self._shown_pieces)
        self._exact = None
        if self._opaque:
            self._runs[-1][1].node.set_attrib(ColorBlendAttrib.make_off())

    def _choose_filter(self) -> None:
        exact = self._area is None or (self._on_grid and self._unmoved)
        if exact != self._exact and self._runs and self.texture:
            self._exact, picture = exact, self._runs[-1][1].node
            if exact:
                show_pixel_for_pixel(picture, self.texture)
            else:
                picture.set_texture(self.texture)

    def _close_buffer(self) -> None:
        if self._target:
            self._target.close()
            self._target = None
