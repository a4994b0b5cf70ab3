"""Draws in the house style: round ink lines, two-tone solids, soft plum shadows."""

import contextlib
import random
from collections.abc import Iterator
from typing import Any

import numpy as np
import skia
from PIL import Image
from scipy.ndimage import map_coordinates

from game.stage.colours import INK, SHADOW, WHITE, darker, faded, rgba
from tools.art.shapes import Shape, ellipse, moved, path_of

_REACH = skia.Rect(-2000, -2000, 2000, 2000)


class Pen:
    """Records a drawing round its origin. Ink keeps its width under `at`, so `line` is always in final pixels."""

    def __init__(self, line: float = 2.5) -> None:
        self.line_px = line
        self.bounds = skia.Rect.MakeEmpty()
        self._recorder = skia.PictureRecorder()
        self._canvas = self._recorder.beginRecording(_REACH)
        self._picture: Any = None
        self._scale = 1.0
        self._random = random.Random(1)

    def fill(self, shape: Shape, colour: str, *, blur: float = 0, to: str | None = None) -> None:
        """`to` is a second colour, for its lowest point."""
        path, paint = path_of(shape), _paint(colour)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        if to:
            ends = [(0, path.getBounds().top()), (0, path.getBounds().bottom())]
            paint = skia.Paint(AntiAlias=True)
            paint.setShader(skia.GradientShader.MakeLinear(ends, [_paint(end).getColor() for end in (colour, to)]))
        self._draw(path, paint, 3 * blur)

    def line(
        self, shape: Shape, width: float | None = None, colour: str = INK, *, dash: tuple[float, float] | None = None
    ) -> None:
        """A stroke. Bare points are left open. A given `width` scales with `at`; the default ink does not."""
        width = self.line_px / self._scale if width is None else width
        paint = _paint(colour)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        if dash:
            paint.setPathEffect(skia.DashPathEffect.Make(dash, 0))
        self._draw(path_of(shape, closed=False), paint, width)

    def ink(self, shape: Shape, weight: float = 1, colour: str = INK) -> None:
        """A closed outline, `weight` times the pen's line."""
        if weight:
            self.line(path_of(shape), weight * self.line_px / self._scale, colour)

    def flat(self, shape: Shape, colour: str, weight: float = 1, ink: str = INK) -> None:
        self.fill(shape, colour)
        self.ink(shape, weight, ink)

    def toon(
        self, shape: Shape, colour: str, depth: float = 4, weight: float = 1, *, shade: str = "", ink: str = INK
    ) -> None:
        """A two-tone solid, lit from the upper left."""
        with self.solid(shape, colour, depth, weight, shade=shade, ink=ink):
            pass

    @contextlib.contextmanager
    def solid(
        self, shape: Shape, colour: str, depth: float = 4, weight: float = 1, *, shade: str = "", ink: str = INK
    ) -> Iterator[None]:
        """As `toon`; what is drawn in the block is clipped to the solid and lies under its outline."""
        self.fill(shape, shade or darker(colour))
        with self.clip(shape):
            self.fill(moved(shape, -0.85 * depth, -depth), colour)
            yield
        self.ink(shape, weight, ink)

    def orb(self, x: float, y: float, radius: float, colour: str, weight: float = 1) -> None:
        self.toon(ellipse(x, y, radius), colour, radius * 0.27, weight)
        glint = ellipse(0, 0, radius * 0.26, radius * 0.14)
        self.fill(moved(glint, x - radius * 0.4, y - radius * 0.48, -40), faded(WHITE, 0.85))

    def tube(self, line: Shape, width: float, colour: str, weight: float = 0.8) -> None:
        self.line(line, width + 2 * weight * self.line_px / self._scale)
        self.line(line, width, colour)

    def shadow(self, shape: Shape, x: float = 4, y: float = 6, opacity: float = 0.3, blur: float = 3) -> None:
        self.fill(moved(shape, x, y), faded(SHADOW, opacity), blur=blur)

    def hatch(self, shape: Shape, colour: str, gap: float = 7, width: float = 1.2, slant: float = 0.8) -> None:
        area, pick = path_of(shape).getBounds(), self._random.uniform
        lean = area.height() * slant
        x = area.left() - abs(lean)
        with self.clip(shape):
            while x < area.right() + abs(lean):
                stroke = [(x, area.bottom()), (x + lean + pick(-2, 2), area.top())]
                self.line(stroke, width * pick(0.7, 1.3), faded(colour, rgba(colour)[3] * pick(0.5, 1)))
                x += gap * pick(0.7, 1.3)

    @contextlib.contextmanager
    def at(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, *, flip: bool = False
    ) -> Iterator[None]:
        self._canvas.save()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(-scale if flip else scale, scale)
        self._scale *= scale
        yield
        self._scale /= scale
        self._canvas.restore()

    @contextlib.contextmanager
    def clip(self, shape: Shape) -> Iterator[None]:
        self._canvas.save()
        self._canvas.clipPath(path_of(shape), doAntiAlias=True)
        yield
        self._canvas.restore()

    def rasterise(
        self, left: float, top: float, size_px: tuple[int, int], density: float, wobble: float
    ) -> Image.Image:
        """Ends the drawing. `wobble` bends it by so many page pixels, as a hand would."""
        self._picture = self._picture or self._recorder.finishRecordingAsPicture()
        pixels = np.zeros((size_px[1], size_px[0], 4), dtype=np.uint8)
        canvas = skia.Canvas(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        canvas.scale(density, density)
        canvas.translate(-left, -top)
        canvas.drawPicture(self._picture)
        if wobble:
            rows, columns = np.mgrid[: size_px[1], : size_px[0]].astype(np.float32)
            y, x = rows / density + top, columns / density + left
            reach = wobble * density
            bent = (rows + reach * np.sin(x / 11 + y / 29), columns + reach * np.sin(y / 9 - x / 31 + 2))
            pixels = np.dstack([map_coordinates(pixels[..., channel], bent, order=1) for channel in range(4)])
        return Image.frombytes("RGBa", size_px, pixels.tobytes())

    def _draw(self, path: Any, paint: Any, margin: float) -> None:
        self._canvas.drawPath(path, paint)
        drawn = self._canvas.getTotalMatrix().mapRect(path.computeTightBounds().makeOutset(margin, margin))
        if drawn.intersect(skia.Rect(self._canvas.getDeviceClipBounds())):
            self.bounds.join(drawn)


def _paint(colour: str) -> Any:
    return skia.Paint(AntiAlias=True, Color4f=skia.Color4f(*rgba(colour)))
