"""The screen in view, and the one that may be waiting under it."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from game.stage.audio.loop import Loop
from game.stage.base_screen import BaseScreen
from game.stage.input.router import Router
from game.stage.render.layer import Layer


class _Covered(NamedTuple):
    screen: BaseScreen
    loops: list[Loop]
    muted: bool


class ScreenStack:
    def __init__(self, scene: Layer, router: Router) -> None:
        self._scene, self._router = scene, router
        self._context, self._mixer = scene.context, scene.context.mixer
        self._covered: _Covered | None = None
        self.top = BaseScreen(scene)

    @property
    def covering(self) -> bool:
        return self._covered is not None

    def show(self, make: Callable[[], BaseScreen]) -> None:
        """Closes the screen in view and opens another."""
        self._router.let_go()
        self.uncover()
        self.top.close()
        self.top.root.remove()
        self._mixer.stop_all()
        self._mixer.muted = False
        self._context.input.unseat_all()
        self._open(make)

    def show_blank(self) -> None:
        self.show(lambda: BaseScreen(self._scene))

    def cover(self, make: Callable[[], BaseScreen]) -> None:
        """Opens a screen over the one in view, which waits as it is until `uncover`."""
        self._router.let_go()
        self._covered = _Covered(self.top, self._mixer.swap_loops([]), self._mixer.muted)
        self.top.root.visible = False
        self._open(make)
        self._mixer.muted = self._covered.muted

    def uncover(self) -> None:
        if not self._covered:
            return
        self._router.let_go()
        cover, covered = self.top, self._covered
        self.top = covered.screen
        self._covered = None
        cover.close()
        cover.root.remove()
        self._mixer.swap_loops(covered.loops)
        self._mixer.muted = covered.muted
        self._mixer.pause(self._context.paused)
        self.top.root.visible = True
        self.top.layout(self._context.bounds)

    def abandon(self) -> None:
        """Leaves a blank screen after an error. The broken ones get a chance to save, and may fail again."""
        with contextlib.suppress(Exception):
            self.uncover()
        with contextlib.suppress(Exception):
            self.top.close()
        for layer in self._scene.children[:]:
            layer.remove()
        self.top = BaseScreen(self._scene)

    def _open(self, make: Callable[[], BaseScreen]) -> None:
        self.top = blank = BaseScreen(self._scene)  # what is left if `make` fails, so that nothing is closed twice
        self.top = make()
        blank.root.remove()
        self.top.layout(self._context.bounds)
