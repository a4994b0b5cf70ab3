"""The orthographic camera, and the drawing state that everything under it shares."""

from typing import Any

from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    GraphicsOutput,
    LMatrix4,
    MatrixLens,
    NodePath,
    OmniBoundingVolume,
    PTA_float,
)

from game.stage.geometry import OBLIQUE, PAGE, Rect

_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def bounds_in(width_px: int, height_px: int) -> Rect:
    """What a window shows: the whole page, as large as fits, centred."""
    scale = min(width_px / PAGE.width, height_px / PAGE.height)
    return Rect.around(*PAGE.centre, width_px / scale, height_px / scale)


class PageCamera:
    """Draws a scene into a window or buffer, in tree order. shaders/include/camera.glsl adds the oblique depth."""

    def __init__(self, target: GraphicsOutput, scene: "NodePath[Any]") -> None:
        self.target, self.scene = target, scene
        self._lens = MatrixLens()
        self._time_s, self._motion = PTA_float.empty_array(1), PTA_float.empty_array(1)
        camera = Camera("page", self._lens)
        camera.set_cull_bounds(OmniBoundingVolume())
        camera.set_scene(scene)
        region = target.make_display_region()
        region.set_camera(NodePath(camera))
        region.set_clear_depth_active(True)
        scene.set_bin("unsorted", 0)
        scene.set_depth_test(False)
        scene.set_depth_write(False)
        scene.set_two_sided(True)
        scene.set_attrib(_PREMULTIPLIED)
        scene.set_shader_inputs(u_oblique=OBLIQUE, u_time=self._time_s, u_motion=self._motion)

    def look_at(self, area: Rect, size_px: tuple[int, int]) -> None:
        x, y = area.centre
        self._lens.set_user_mat(
            LMatrix4.translate_mat(-x, -y, 0) * LMatrix4.scale_mat(2 / area.width, -2 / area.height, 1)
        )
        self.scene.set_shader_input("u_viewport", size_px)

    def set_clock(self, time_s: float, motion: float) -> None:
        self._time_s[0], self._motion[0] = time_s, motion
