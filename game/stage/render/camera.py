"""The orthographic camera, and the drawing state that everything under it shares."""

from typing import Any

from panda3d.core import (
    BitMask32,
    Camera,
    ColorBlendAttrib,
    GraphicsOutput,
    LMatrix4,
    MatrixLens,
    NodePath,
    OmniBoundingVolume,
    PTA_float,
    PTA_int,
    PTA_LVecBase2f,
    PTA_LVecBase4f,
)

from game.stage.geometry import OBLIQUE, PAGE, Point, Rect
from game.stage.render.moment import Moment

_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def bounds_in(width_px: int, height_px: int) -> Rect:
    """What a window shows: the whole page, as large as fits, centred."""
    scale = min(width_px / PAGE.width, height_px / PAGE.height)
    return Rect.around(*PAGE.centre, width_px / scale, height_px / scale)


class PageCamera:
    """Draws a scene into a window or buffer, in tree order. shaders/include/camera.glsl adds the oblique depth."""

    def __init__(self, target: GraphicsOutput, scene: "NodePath[Any]", mask: BitMask32 | None = None) -> None:
        self.target, self.scene = target, scene
        self._lens = MatrixLens()
        self._area, self._size_px = PAGE, (1, 1)
        self._time_s, self._motion, self._frame_s = (PTA_float.empty_array(1) for _ in range(3))
        self._frame = PTA_int.empty_array(1)
        self._pointer = PTA_LVecBase2f.empty_array(1)
        self._drag, self._date = (PTA_LVecBase4f.empty_array(1) for _ in range(2))
        camera = Camera("page", self._lens)
        camera.set_cull_bounds(OmniBoundingVolume())
        camera.set_scene(scene)
        if mask:
            camera.set_camera_mask(mask)
        region = target.make_display_region()
        region.set_camera(NodePath(camera))
        region.set_clear_depth_active(True)
        scene.set_bin("unsorted", 0)
        scene.set_depth_test(False)
        scene.set_depth_write(False)
        scene.set_two_sided(True)
        scene.set_attrib(_PREMULTIPLIED)
        scene.set_shader_inputs(u_oblique=OBLIQUE, u_time=self._time_s, u_motion=self._motion)
        scene.set_shader_inputs(u_delta=self._frame_s, u_frame=self._frame, u_mouse=self._pointer)
        scene.set_shader_inputs(iTime=self._time_s, iTimeDelta=self._frame_s, iFrame=self._frame)
        scene.set_shader_inputs(iMouse=self._drag, iDate=self._date)
        self.set_moment(Moment())

    def look_at(self, area: Rect, size_px: tuple[int, int]) -> None:
        x, y = area.centre
        self._lens.set_user_mat(
            LMatrix4.translate_mat(-x, -y, 0) * LMatrix4.scale_mat(2 / area.width, -2 / area.height, 1)
        )
        self._area, self._size_px = area, size_px
        self.scene.set_shader_inputs(u_viewport=size_px, u_resolution=size_px, iResolution=(*size_px, 1))

    def set_moment(self, moment: Moment) -> None:
        self._time_s[0], self._motion[0] = moment.time_s, moment.motion
        self._frame_s[0], self._frame[0] = moment.frame_s, moment.frame
        self._date[0] = (0, 0, 0, moment.time_s)
        self._pointer[0] = self._in_pixels(moment.pointer)
        x, y = self._in_pixels(moment.pressed_at)
        # Shadertoy's signs: the third is positive while the button is down, and the fourth in its first frame.
        press = (x if moment.held_frames else -x, y if moment.held_frames == 1 else -y)
        self._drag[0] = (*self._in_pixels(moment.dragged_to), *press)

    def _in_pixels(self, place: Point | None) -> Point:
        """As gl_FragCoord counts them, from the bottom left."""
        if place is None:
            return 0.0, 0.0
        area, (width, height) = self._area, self._size_px
        return (place[0] - area.left) * width / area.width, (area.bottom - place[1]) * height / area.height
