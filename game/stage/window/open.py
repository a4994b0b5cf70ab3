"""Opens the window, or an offscreen buffer, and says plainly when it cannot."""

import atexit
import itertools
import os
import sys
from collections.abc import Iterator
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    GraphicsEngine,
    GraphicsPipeSelection,
    Notify,
    RenderState,
    StringStream,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)

from game.core.errors import CutawayError
from game.stage.window.display import DEFAULT_SIZE_PX, Size, desktop_size, fitting_size, icon_file

DRAWING_SORT = 50
"""The place among a frame's tasks of the one that draws."""
_FRAMES_A_SWEEP = 8
_CONFIG = """
gl-version 3 2
window-title Cutaway
window-type none
x-wm-class Cutaway
x-wm-class-name cutaway
paste-emit-keystrokes false
model-cache-dir
loader-support-entry-points false
textures-power-2 none
driver-generate-mipmaps false
color-scale-via-lighting false
depth-bits 24
print-pipe-types false
notify-level warning
"""
_NO_DISPLAY = "There is no display to open a window on; `cutaway sim` and `cutaway shot` work without one."
_OLD_OPENGL = "Cutaway needs OpenGL 3.2 or newer, and this computer's graphics driver does not offer it."


class _SoundlessBase(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """Left to the mixer: Panda3D keeps the first audio library that is opened, even the null one."""


def capture_log() -> StringStream:
    """Takes over Panda3D's log, which holds the shader compiler's messages and nothing that helps a player."""
    log = StringStream()
    Notify.ptr().set_ostream_ptr(log, False)
    # This keeps the stream alive, and takes it back before Python frees it.
    atexit.register(lambda kept: Notify.ptr().set_ostream_ptr(Notify.null(), False), log)
    return log


def open_window(size_px: Size | None, remembered_px: Size | None, *, offscreen: bool) -> ShowBase:
    """At exactly `size_px`; without that, at the remembered size if it still fits the desktop."""
    load_prc_file_data("", _CONFIG)
    base = _SoundlessBase(windowType="none")
    base.notify.setWarning(False)  # a window that fails to open gets our sentence, and no other
    uses_x11 = sys.platform not in ("win32", "darwin")
    modules = ["pandagl"] if os.environ.get("DISPLAY") or not uses_x11 else []
    if offscreen and uses_x11:
        modules.append("p3headlessgl")
    found_display = False
    for module in modules:
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
        if pipe and pipe.is_valid():
            found_display = True
            fitting = fitting_size(remembered_px, desktop_size(pipe), pipe.get_display_zoom())
            if _open_on(base, pipe, size_px or (DEFAULT_SIZE_PX if offscreen else fitting), offscreen):
                return base
    raise CutawayError(_OLD_OPENGL if found_display or offscreen else _NO_DISPLAY)


def _open_on(base: ShowBase, pipe: Any, size_px: tuple[int, int], offscreen: bool) -> bool:
    base.pipe = pipe
    wanted = WindowProperties(WindowProperties.get_default())
    wanted.set_size(*size_px)
    wanted.icon_filename = icon_file(sys.platform == "win32")
    base.windowType = "offscreen" if offscreen else "onscreen"
    if not base.open_main_window(props=wanted, type=base.windowType, pipe=pipe, makeCamera=False, requireWindow=False):
        return False
    gsg = base.win.get_gsg()
    if (gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()) < (1, 50):
        return False
    # ShowBase's own 2D scenes and per-frame chores are not used, and each costs a little every frame.
    base.win.remove_all_display_regions()
    for chore in ("collisionLoop", "ivalLoop", "resetPrevTransform", "audioLoop", "garbageCollectStates", "igLoop"):
        base.task_mgr.remove(chore)
    base.task_mgr.add(_sweep_states, "sweep", sort=DRAWING_SORT - 4, extraArgs=[itertools.count()], appendTask=True)
    base.task_mgr.add(_draw, "draw", sort=DRAWING_SORT, extraArgs=[base.graphics_engine], appendTask=True)
    return True


def _sweep_states(frames: Iterator[int], task: Any) -> Any:
    """A sweep looks at every state in use, so one now and then does the work of many."""
    if next(frames) % _FRAMES_A_SWEEP == 0:
        TransformState.garbage_collect()
        RenderState.garbage_collect()
    return task.cont


def _draw(engine: GraphicsEngine, task: Any) -> Any:
    """ShowBase's own also announces each frame, through a messenger to which nothing here listens."""
    engine.render_frame()
    return task.cont
