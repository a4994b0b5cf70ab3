"""Turns the tree of layers into the window's picture."""

from collections.abc import Sequence

from game.stage.geometry import PAGE
from game.stage.render.camera import PageCamera, bounds_in
from game.stage.render.layer import Layer
from game.stage.render.moment import Moments
from game.stage.render.passes import WINDOW_CAMERA, PassChain
from game.stage.render.quality import QUALITIES, Quality
from game.stage.software.shortcuts import SoftwareShortcuts, is_software

OVERLAY_ORDER = 10
"""The scene is the root's child at order 0."""
_BACKGROUND = (0.17, 0.14, 0.19, 1)
_WHOLE_TEXTURES_FROM_SCALE = 1.2
_SHADER_TIME_WRAP_S = 3600  # a 32-bit float gets too coarse to animate with after some hours


class Renderer:
    """It fits the page to the window, and draws the scene: straight there, or through whole-screen passes."""

    def __init__(self, root: Layer, scene: Layer, path: str) -> None:
        self._root, self._scene, self._context = root, scene, root.context
        self._window = root.context.window
        self._window.set_clear_color(_BACKGROUND)
        self._camera = PageCamera(self._window, root.node, WINDOW_CAMERA)
        self._margin = (0.0, 0.0)
        self._fitted_for: object = None
        self._large_sprites_from_scale = QUALITIES["normal"].large_sprites_from_scale
        self._chain: PassChain | None = None
        self._own_passes: tuple[str, ...] = ()
        self._moments = Moments(self._context)
        self.shortcuts: SoftwareShortcuts | None = None
        """None on the GPU path."""
        self.reset(path)

    def reset(self, path: str) -> None:
        """Starts again with no margin and no passes, on the `gpu` or `software` path, or by `auto` on the driver's."""
        self._software = is_software(self._window) if path == "auto" else path == "software"
        self.set_margin(0, 0)
        self.set_passes(())
        self.allow_shortcuts(True)

    def allow_shortcuts(self, allowed: bool) -> None:
        """Without them every layer is drawn afresh each frame, as on a GPU: for watching shaders at work."""
        if not (allowed and self._software):
            if self.shortcuts:
                self.shortcuts.close()
            self.shortcuts = None
        elif self.shortcuts:
            self.shortcuts.drop()
        else:
            self.shortcuts = SoftwareShortcuts(self._context)

    def set_passes(self, effects: Sequence[str]) -> None:
        """Effects to draw over the whole scene, each reading the one before. An artist's post.frag follows them."""
        self._own_passes = tuple(effects)

    @property
    def pass_layers(self) -> Sequence[Layer]:
        """One for each pass that is being drawn, for timing it."""
        return self._chain.layers if self._chain else ()

    def set_quality(self, quality: Quality) -> None:
        self._context.particle_share = quality.particle_share
        self._context.decorations = quality.decorations
        self._large_sprites_from_scale = quality.large_sprites_from_scale
        self._choose_sprites()

    def set_margin(self, right: float, bottom: float) -> None:
        self._margin = (right, bottom)

    def fit_window(self) -> bool:
        """Follows the window's size and the margin, and says whether either has changed."""
        width, height = size_px = (self._window.get_x_size(), self._window.get_y_size())
        if (size_px, self._margin) == self._fitted_for or min(size_px) <= 0:
            return False
        self._fitted_for = (size_px, self._margin)
        context = self._context
        right, bottom = self._margin
        context.size_px = size_px
        context.scale = min(width / (PAGE.width + right), height / (PAGE.height + bottom))
        context.bounds = bounds_in(width - round(right * context.scale), height - round(bottom * context.scale))
        self._choose_sprites()
        self._camera.look_at(context.window_area, size_px)
        self._close_chain()
        return True

    def submit(self, time_s: float) -> None:
        """Sends all that has changed to Panda3D, which draws it at the end of the frame."""
        clock_s = time_s % _SHADER_TIME_WRAP_S
        passes = (*self._own_passes, *self._context.shaders.passes)
        if self._chain and self._chain.effects != passes:
            self._close_chain()
        if passes and not self._chain:
            self._chain = PassChain(self._root, self._scene, passes)
        layers, camera = self._root.flush(), self._camera
        moment = self._moments.at(clock_s)
        self._camera.set_moment(moment)
        if self._chain:
            in_passes = self._chain.update(moment)
            layers, camera = [layer for layer in layers if layer in in_passes], self._chain.scene_camera
        if self.shortcuts:
            self.shortcuts.update(layers, clock_s, camera)

    def _close_chain(self) -> None:
        if self._chain:
            self.allow_shortcuts(self.shortcuts is not None)  # they may hold on to its buffer
            self._chain.close()
            self._chain = None

    def _choose_sprites(self) -> None:
        context = self._context
        large = context.scale >= self._large_sprites_from_scale
        if large != context.sprites.large:
            context.sprites.large = large
            context.sprites.clear()
        context.models.set_large(large or context.scale > _WHOLE_TEXTURES_FROM_SCALE)
