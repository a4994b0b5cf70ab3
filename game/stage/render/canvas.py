"""The drawing verbs. Consecutive calls of one kind share a draw call, so draw like with like."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from struct import Struct

import numpy as np
from panda3d.core import Texture

from game.stage.assets.models.model import Model
from game.stage.assets.models.rig import Puppet
from game.stage.assets.sprites import Box, Sprite
from game.stage.colours import CARD, CLEAR, INK, SHADOW, WHITE, faded, rgba
from game.stage.geometry import Points, Rect
from game.stage.render.batch import Floats
from game.stage.render.layer import Layer
from game.stage.render.meshes import picture_mesh, polygon_mesh, ribbon_mesh, triangle_mesh
from game.stage.render.runs import PLAIN, AtlasRun, CardRun, Effect, FillRun, StrokeRun
from game.stage.render.solids import SolidRun
from game.stage.text.font import font_named
from game.stage.text.layout import Style, set_text, text_width

_PLAIN_TEXT = Style()
_NO_LETTER_STYLE = (0.0, 0.0, 0.0, 0.0)
_CARD_SHADOW = faded(SHADOW, 0.33)
_WALL_SHADOW, _SHADOW_FALLS = faded(SHADOW, 0.26), (12, 9)
MODEL_LINE = 2.5
_SPRITE_PLACE = Struct("8f").pack


@lru_cache(maxsize=1024)
def _sprite_look(patch: Box, tint: str) -> bytes:
    """The end of a sprite's row, which seldom changes."""
    return Struct("12f").pack(*patch, *rgba(tint), *_NO_LETTER_STYLE)


@lru_cache(maxsize=32)
def _alike(count: int, row: tuple[float, ...]) -> Floats:
    return np.full((count, len(row)), row, np.float32)


class Canvas(Layer):
    def stroke(
        self,
        points: Points,
        width: float = 2.5,
        colour: str = INK,
        *,
        closed: bool = False,
        wobble: float = 0.6,
        boil: bool = False,
        grain: float = 0.0,
        dash: tuple[float, float] = (0, 0),
        dash_shift: float = 0.0,
        blur: float = 0.0,
    ) -> None:
        """A round-capped line. `grain` (0 to 1) makes it graphite; `dash` is a length and a gap; one point is a dot."""
        if not points:
            return
        if closed or len(points) == 1:
            points = [*points, points[0]]
        style = (*rgba(colour), width, wobble, boil, grain)
        self._run("stroke", lambda: StrokeRun(self.context.shaders)).add(points, style, dash_shift, (*dash, blur))

    def fill(self, outline: Points, colour: str = WHITE, *, to: str | None = None, effect: Effect = PLAIN) -> None:
        """A smooth-edged polygon that does not cross itself. `to` is a second colour, for its lowest point."""
        self._triangles(polygon_mesh(tuple(outline), colour, to or colour), effect)

    def shape(self, outline: Points, colour: str, line: float = 2.5, ink: str = INK) -> None:
        self.fill(outline, colour)
        self.stroke(outline, line, ink, closed=True)

    def hatch(self, outline: Points, colour: str, gap: float = 7, angle: float = -0.9, width: float = 1.2) -> None:
        self.fill(outline, colour, effect=Effect("hatch", {"u_gap": gap, "u_angle": angle, "u_width": width}))

    def ribbon(self, path: Points, width: float, colour: str, *, effect: Effect = PLAIN, start: float = 0) -> None:
        """A square-ended band. An effect sees `v_uv` as pixels along it, from `start`, and across it."""
        self._triangles(ribbon_mesh(tuple(path), width, colour, start), effect)

    def mesh(
        self, corners: Points | Floats, uvs: Points | Floats, colour: str = WHITE, *, effect: Effect = PLAIN
    ) -> None:
        self._triangles(triangle_mesh(corners, uvs, colour), effect)

    def picture(self, area: Rect, effect: Effect, pieces: Sequence[Rect] = ()) -> None:
        """An effect over an area, or only these pieces of it. `v_uv` runs from 0 to 1 from its bottom left corner."""
        self._triangles(picture_mesh(area, pieces), effect)

    def card(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: str = CARD,
        *,
        radius: float = 9,
        line: float = 3.5,
        ink: str = INK,
        angle: float = 0,
        lip: float = 5,
        shadow: float = 6,
        dash: float = 0,
        blur: float = 0,
        wobble: float = 0.6,
    ) -> None:
        """A hand-cut rounded rectangle, centred on x and y, with a shaded lower lip and a soft shadow."""
        rows = self._run("card", lambda: CardRun(self.context.shaders)).rows
        half = (width / 2, height / 2)
        if shadow:
            place = (x + shadow * 0.6, y + shadow, angle, radius)
            rows.add(*place, *half, 0, 0, *rgba(_CARD_SHADOW), *rgba(CLEAR), 0, 4 + shadow * 1.2, 0, 0)
        rows.add(x, y, angle, radius, *half, line, dash, *rgba(colour), *rgba(ink), lip, blur, wobble, 0)

    def patch(
        self, x: float, y: float, width: float, height: float, colour: str, *, radius: float = 0, blur: float = 0
    ) -> None:
        """A bare rounded rectangle: a bar, a stripe or, blurred, a glow or shadow."""
        self.card(x, y, width, height, colour, radius=radius, line=0, lip=0, shadow=0, blur=blur, wobble=0)

    def disc(self, x: float, y: float, radius: float, colour: str, *, line: float = 0, blur: float = 0) -> None:
        self.card(x, y, 2 * radius, 2 * radius, colour, radius=radius, line=line, lip=0, shadow=0, blur=blur, wobble=0)

    def sprite(
        self,
        sprite: str | Sprite,
        x: float,
        y: float,
        *,
        angle: float = 0,
        scale: float = 1,
        scale_y: float | None = None,
        flip: bool = False,
        tint: str = WHITE,
        silhouette: bool = False,
    ) -> None:
        """`SHEET/NAME` with its origin at x and y. `tint` multiplies it, or fills it if it is a `silhouette`."""
        found = self.context.sprites[sprite] if isinstance(sprite, str) else sprite
        left, top, right, bottom = found.box
        wide, tall = -scale if flip else scale, scale if scale_y is None else scale_y
        place = _SPRITE_PLACE(x, y, angle, silhouette, left * wide, top * tall, right * wide, bottom * tall)
        self._atlas("sprite", found.texture).rows.add_packed(place + _sprite_look(found.patch, tint))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = _PLAIN_TEXT,
        *,
        align: float = 0.5,
        angle: float = 0,
        fit: float = math.inf,
    ) -> None:
        """Text whose middle is at y. `align` runs from 0, left, to 1, right. It shrinks to `fit` a width."""
        if not (text.strip() and self.context.show_text):
            return
        if fit < math.inf and (width := text_width(text, style)) > fit:
            style = replace(style, size=style.size * fit / width, spacing=style.spacing * fit / width)
        rows = set_text(text, style, align).copy()
        if angle:
            cos, sin = math.cos(angle), math.sin(angle)
            rows[:, :2] = rows[:, :2] @ np.array(((cos, sin), (-sin, cos)))
        rows[:, :3] += (x, y, angle)
        self._atlas("text", font_named(style.font).texture).rows.extend(rows)

    def model(
        self,
        name: str,
        x: float,
        y: float,
        *,
        z: float = 0,
        angle: float = 0,
        scale: float = 1,
        scale_y: float | None = None,
        flip: bool = False,
        line: float = MODEL_LINE,
        opacity: float = 1,
        tint: str = CLEAR,
        puppet: Puppet | None = None,
        rim: bool = False,
    ) -> None:
        """A toon-shaded, outlined model. `tint`'s alpha is how far it is mixed towards that colour.

        Models drawn one after another share a depth buffer, and `z` moves one back in it.
        `rim` gives it a pale edge outside its ink, to lift it off a busy scene.
        """
        model = self.context.models[name]
        size = (-scale if flip else scale, scale if scale_y is None else scale_y, line, opacity)
        pose = puppet.pose(model.rig) if puppet and model.rig else None
        row = (x, y, z, angle, *size, *rgba(tint))
        self._run("solids", lambda: SolidRun(self.context.shaders)).add(model, row, pose, rim)

    def models(self, model: str | Model, poses: Floats, *, z: float = 0) -> None:
        """Many plain copies of a model, each at an x, y and angle. They must not overlap each other."""
        found = self.context.models[model] if isinstance(model, str) else model
        rows = _alike(len(poses), (0, 0, z, 0, 1, 1, MODEL_LINE, 1, *rgba(CLEAR))).copy()
        rows[:, :2], rows[:, 3] = poses[:, :2], poses[:, 2]
        self._run("solids", lambda: SolidRun(self.context.shaders)).extend(found, rows)

    def shadow(self, name: str, x: float, y: float, *, angle: float = 0, scale: float = 1) -> None:
        """The soft shadow that the model at x and y casts on the back wall."""
        x, y = x + _SHADOW_FALLS[0], y + _SHADOW_FALLS[1]
        self.sprite(self.context.models[name].shadow, x, y, angle=angle, scale=scale, tint=_WALL_SHADOW)

    def shadows(self, name: str, poses: Floats) -> None:
        """The same for many copies, each at an x, y and angle."""
        blot = self.context.models[name].shadow
        row = (*_SHADOW_FALLS, 0, 0, *blot.box, *blot.patch, *rgba(_WALL_SHADOW), *_NO_LETTER_STYLE)
        rows = _alike(len(poses), row).copy()
        rows[:, :3] += poses
        self._atlas("sprite", blot.texture).rows.extend(rows)

    def _atlas(self, fragment: str, texture: Texture) -> AtlasRun:
        # This is `_run`, spelt out because a busy frame comes here some hundreds of times.
        last = self._runs[-1][1] if self._runs else None
        if type(last) is AtlasRun and last.texture is texture:
            self._changed = True
            return last
        return self._new_run((fragment, texture), lambda: AtlasRun(self.context.shaders, fragment, texture))

    def _triangles(self, rows: Floats, effect: Effect) -> None:
        kind = (effect.name, effect.texture, effect.multiply, effect.defines)
        last = self._runs[-1] if self._runs else None
        if last and last[0] == kind and isinstance(last[1], FillRun) and last[1].inputs != effect.inputs:
            run = self._new_run(kind, lambda: FillRun(self.context.shaders, effect))
        else:
            run = self._run(kind, lambda: FillRun(self.context.shaders, effect))
        run.inputs = effect.inputs
        run.rows.extend(rows)
