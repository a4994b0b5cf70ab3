"""One effect on plain paper, drawn the ways that the games draw it."""

import math
from collections.abc import Callable
from itertools import islice

from panda3d.core import Texture
from PIL import Image, ImageDraw

from game.core.paths import data_files
from game.core.words import gettext
from game.stage.assets.textures import texture_of
from game.stage.colours import BLUE, CARD, CREAM, GREEN, INK, KRAFT, ORANGE, PENCIL, PURPLE, RED, SHADOW, YELLOW, faded
from game.stage.geometry import PAGE, Point, Rect, arc, spline, star
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.stage.text.layout import EXPLAIN, ROUND, SHOUT, Style

_COLOURS = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE)
_TWO_TRIANGLES = (0, 1, 2, 0, 2, 3)
_TANK = Rect(140, 110, 1140, 620)
_ICONS = ("home", "gear", "map", "folder", "bin", "star")
_MODEL_PX, _MODEL_COLUMNS, _MODEL_ROWS = 150, 6, 3


class Swatch(Screen):
    def __init__(self, stage: Stage, effect: str) -> None:
        super().__init__(stage)
        self._effect = effect
        Baked(self.root, _papers if effect in ("paper", "baked") else _plain)
        self._sample = Canvas(self.root)
        self.reload()

    def reload(self) -> None:
        self._sample.clear()
        _SAMPLES.get(self._effect, _shapes)(self._sample, self._effect)


def _plain(canvas: Canvas, area: Rect) -> None:
    canvas.fill(area.grown(2).corners, CREAM)


def _papers(canvas: Canvas, area: Rect) -> None:
    canvas.fill(area.grown(2).corners, "#c98d52")
    for place, colour in enumerate((CARD, "#f8eed3", KRAFT, "#7cc6ee", "#c8363c", "#27596a")):
        x, y = 240 + 400 * (place % 3), 195 + 325 * (place // 3)
        canvas.card(x, y, 350, 275, colour, radius=4, line=2, lip=0, angle=0.02 * math.sin(place * 2.1 + 1))


def _wave(y: float, left: float = 120, right: float = 720) -> list[Point]:
    return spline([(left + (right - left) * knot / 6, y + 26 * (-1) ** knot) for knot in range(7)])


def _strokes(canvas: Canvas, effect: str) -> None:
    canvas.stroke(_wave(110), 1.6)
    canvas.stroke(_wave(210), 3)
    canvas.stroke(_wave(310), 2.6, PENCIL, boil=True, grain=1, wobble=1)
    canvas.stroke(_wave(410), 4, PURPLE, dash=(16, 12))
    canvas.stroke(_wave(510), 14, GREEN)
    canvas.stroke(_wave(610), 22, faded(RED, 0.6), boil=True, grain=0.8, wobble=1.5)
    canvas.stroke(star(980, 230, 150, 70), 3.5, PENCIL, closed=True, boil=True, grain=1, wobble=1.2)
    canvas.stroke(arc(980, 530, 120), 6, INK)


def _cards(canvas: Canvas, effect: str) -> None:
    for place, colour in enumerate(_COLOURS):
        x = 190 + 180 * place
        canvas.card(x, 190, 150, 150, colour, radius=15 * place, angle=0.03 * (place - 2.5))
        canvas.card(x, 390, 150, 70, CARD, dash=3 * place, ink=colour)
        canvas.disc(x, 560, 55, colour, blur=8 * place)


def _lettering(canvas: Canvas, effect: str) -> None:
    canvas.text("Cutaway!", 640, 160, Style(130, _COLOURS, SHOUT, 1, outline=6, drop=6, halo=8, jumble=3))
    for place, font in enumerate((SHOUT, EXPLAIN, ROUND)):
        canvas.text(gettext("Sphinx of black quartz, judge my vow"), 640, 340 + 110 * place, Style(48, font=font))
        canvas.text(
            gettext("Five quacking zephyrs jolt my wax bed 0123456789"), 640, 385 + 110 * place, Style(18, font=font)
        )


def _sprites(canvas: Canvas, effect: str) -> None:
    for place, (icon, colour) in enumerate(zip(_ICONS, _COLOURS, strict=True)):
        x, scale = 190 + 180 * place, 1.1 if icon == "star" else 3
        canvas.sprite(f"ui/{icon}", x, 180, scale=scale)
        canvas.sprite(f"ui/{icon}", x, 360, scale=scale, tint=colour, angle=0.3)
        canvas.sprite(f"ui/{icon}", x, 540, scale=scale, tint=colour, silhouette=True)


def _models(canvas: Canvas, effect: str) -> None:
    paths, count = data_files("models", "*/*.glb"), _MODEL_COLUMNS * _MODEL_ROWS
    names = (f"{path.parent.name}/{path.stem}" for path in paths[:: max(1, len(paths) // (count + 4))])
    still = (name for name in names if not canvas.context.models[name].rig)  # unposed, a character wears all its faces
    for place, name in enumerate(islice(still, count)):
        box = Rect(*canvas.context.models[name].shadow.box)
        scale = min(2.5, _MODEL_PX / max(box.width, box.height))
        x, y = 165 + 190 * (place % _MODEL_COLUMNS), 150 + 210 * (place // _MODEL_COLUMNS)
        canvas.model(name, x - box.centre[0] * scale, y - box.centre[1] * scale, scale=scale)


def _hatching(canvas: Canvas, effect: str) -> None:
    for place, colour in enumerate((PENCIL, RED, BLUE)):
        outline = arc(270 + 370 * place, 360, 160, 240)[:-1]
        canvas.hatch(outline, colour, gap=6 + 5 * place, angle=-0.9 + 0.7 * place, width=1.2 + place)
        canvas.stroke(outline, 2, PENCIL, closed=True)


def _pipes(canvas: Canvas, effect: str) -> None:
    for place, fluid in enumerate((BLUE, RED, "#8a6a35")):
        x, y = 700 - 110 * place, 120 + 165 * place
        down = arc(x - 45, y + 45, 45, start=-math.pi / 2, end=0)
        onward = arc(x + 45, y + 75, 45, start=math.pi, end=math.pi / 2)
        path = [(110, y), *down, *onward, (1170, y + 120)]
        canvas.stroke(path, 33, INK, wobble=0)
        canvas.stroke(path, 27, "#d9814a", wobble=0)
        canvas.ribbon(path, 15, fluid, effect=Effect(effect))


def _gushes(canvas: Canvas, effect: str) -> None:
    for place, fluid in enumerate((BLUE, RED, "#8a6a35")):
        band = Rect(140, 150 + 160 * place, 1140, 180 + 185 * place)
        _rectangle(canvas, band, Rect(0, -1, band.width, 1), fluid, Effect(effect))


def _flood(canvas: Canvas, effect: str) -> None:
    wall, level = _tiles(), 330
    _rectangle(canvas, _TANK, Rect(0, 1, 1, 0), "#ffffff", Effect("baked", texture=wall))
    inputs = {"u_room": (*_TANK[:2], _TANK.width, _TANK.height), "u_swell": 1.0, "u_brown": (860.0, 2000.0)}
    inputs |= {"u_lamp": (560.0, 0.5), "u_slosh_x": (430.0, 0.0, 0.0, 0.0), "u_slosh": (1.0, 0.0, 0.0, 0.0)}
    water = _TANK._replace(top=level - 20)
    uvs = Rect(water.left, -20, water.right, water.bottom - level)
    _rectangle(canvas, water, uvs, "#ffffff", Effect(effect, {**inputs, "u_front": 0.0}, wall))
    canvas.disc(430, level, 62, YELLOW, line=3)
    _rectangle(canvas, water, uvs, "#ffffff", Effect(effect, {**inputs, "u_front": 1.0}, wall, defines=("IN_FRONT",)))
    canvas.stroke(_TANK.corners, 5, closed=True)


def _beam(canvas: Canvas, effect: str) -> None:
    light = Effect(effect, {"u_room": (*_TANK[:2], _TANK.width, _TANK.height)}, _tiles())
    canvas.fill(_TANK.corners, INK)
    corners = [
        (_TANK.centre[0], _TANK.top),
        (_TANK.centre[0] - 260, _TANK.bottom),
        (_TANK.centre[0] + 260, _TANK.bottom),
    ]
    canvas.mesh(corners, [(0, 0), (1, -1), (1, 1)], YELLOW, effect=light)


def _whole_page(canvas: Canvas, effect: str) -> None:
    canvas.fill(PAGE.corners, faded(SHADOW, 0.7) if effect == "doomberg-spotlight" else CARD, effect=Effect(effect))


def _shapes(canvas: Canvas, effect: str) -> None:
    """For any effect that has no sample of its own, such as an artist's new one."""
    drawn = Effect(effect, texture=_tiles())
    _rectangle(canvas, Rect(90, 80, 690, 480), Rect(0, 0, 1, 1), CARD, drawn)
    canvas.fill(star(980, 290, 210, 110), ORANGE, to=RED, effect=drawn)
    canvas.ribbon(_wave(590, 90, PAGE.right - 90), 44, BLUE, effect=drawn)


def _rectangle(canvas: Canvas, area: Rect, uvs: Rect, colour: str, effect: Effect) -> None:
    corners, coordinates = ([rect.corners[corner] for corner in _TWO_TRIANGLES] for rect in (area, uvs))
    canvas.mesh(corners, coordinates, colour, effect=effect)


def _tiles() -> Texture:
    """A tiled wall, whose straight lines show what an effect bends."""
    wall = Image.new("RGB", (round(_TANK.width), round(_TANK.height)), "#b9a58c")
    pen = ImageDraw.Draw(wall)
    for row, y in enumerate(range(0, wall.height, 51)):
        for x in range(-50 * (row % 2), wall.width, 100):
            pen.rectangle((x + 2, y + 2, x + 98, y + 49), CARD if (x // 100 + row) % 3 else KRAFT)
    return texture_of(wall)


_SAMPLES: dict[str, Callable[[Canvas, str], object]] = {
    **dict.fromkeys(("paper", "baked"), lambda canvas, effect: None),
    **dict.fromkeys(("toon", "outline"), _models),
    **dict.fromkeys(("graph_paper", "doomberg-spotlight"), _whole_page),
    "pencil": _strokes,
    **dict.fromkeys(("card", "post"), _cards),
    "text": _lettering,
    "sprite": _sprites,
    "hatch": _hatching,
    "shimmer": _pipes,
    "pour": _gushes,
    "water": _flood,
    "lamplight": _beam,
}
