"""The open sketchbook on a desk. Its two leaves lie side by side, or in a tall window one above the other."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.bridge.play.crash_album import CrashAlbum
from game.bridge.play.dare_records import ALL_STICKERS, DareRecordBook
from game.bridge.play.drawing import DARE_RULES
from game.bridge.sim.dares.book import CHAPTERS
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.world import load_world
from game.bridge.view.book import leaf
from game.bridge.view.book.album_pages import fill_with_photos
from game.bridge.view.book.dare_pages import fill_with_dares
from game.bridge.view.book.pencil_case import fill_with_outfits
from game.bridge.view.dares.figures import STICKERS
from game.core.words import gettext
from game.stage.colours import BLUE, CARD, GREEN, INK, KRAFT, ORANGE, PURPLE, RED, SHADOW, YELLOW, faded, lighter
from game.stage.easing import smooth
from game.stage.geometry import PAGE, Point, Rect, arc, placed
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.widget import Widget

_TAB_COLOURS = (GREEN, BLUE, YELLOW, ORANGE, RED, PURPLE, KRAFT)
_PENCIL_CASE, _ALBUM = len(CHAPTERS), len(CHAPTERS) + 1
_SPINE_PX, _COVER_PX, _TABS_PX, _TAB_STEP_PX = 26, 16, 62, 73
_TURN_S = 0.22


@dataclass(frozen=True)
class BookActions:
    choose: Callable[[Dare], object]
    import_code: Callable[[], object]
    closed: Callable[[], object]


@dataclass(frozen=True)
class _Spread:
    """Where the book lies in a window. Its own origin is the first leaf's top left corner."""

    origin: Point
    scale: float
    second_leaf: Point

    @classmethod
    def within(cls, bounds: Rect) -> "_Spread":
        def laid_out(second: Point) -> _Spread:
            width, height = second[0] + leaf.WIDTH, second[1] + leaf.HEIGHT
            scale = min(bounds.width / (width + 60), bounds.height / (height + _TABS_PX + 58))
            x, y = bounds.centre
            return cls((x - scale * width / 2, y - scale * (height - _TABS_PX) / 2), scale, second)

        ways = (laid_out((leaf.WIDTH + _SPINE_PX, 0)), laid_out((0, leaf.HEIGHT + _SPINE_PX)))
        return max(ways, key=lambda way: way.scale)

    @property
    def pages(self) -> Rect:
        return Rect(0, 0, self.second_leaf[0] + leaf.WIDTH, self.second_leaf[1] + leaf.HEIGHT)


class Book(Widget):
    modal = True

    def __init__(
        self, parent: Layer, records: DareRecordBook, album: CrashAlbum, actions: BookActions, at: Dare | None
    ) -> None:
        super().__init__(parent, PAGE.grown(20_000))
        self._records, self._album, self._actions = records, album, actions
        self.tab = next((place for place, dares in enumerate(CHAPTERS.values()) if at in dares), 0)
        Baked(self, _paint_desk_and_paper)
        self._book = Canvas(self)
        self._contents = Canvas(self._book)
        self._spread = _Spread.within(self.context.bounds)
        self._leaves: list[Canvas] = []
        self._turned_s = 0.0
        self._fill()
        self.context.mixer.play("bridge/page")

    def close(self) -> None:
        self.remove()
        self._actions.closed()

    def on_action(self, action: str) -> bool:
        if action in ("back", "book"):
            self.context.mixer.play("ui/close")
            self.close()
        return action in ("back", "book")

    def animate(self, dt: float) -> None:
        if (spread := _Spread.within(self.context.bounds)) != self._spread:
            self._spread = spread
            self._fill()
        self._turned_s += dt
        self._book.place(*spread.origin, scale=spread.scale)
        turned = smooth(self._turned_s / _TURN_S) if self.context.motion else 1.0
        first, second = self._leaves
        if spread.second_leaf[0]:
            first.place(leaf.WIDTH * (1 - turned), 0, 0, turned, 1)
            second.place(*spread.second_leaf, 0, turned, 1)
        else:
            first.place(0, leaf.HEIGHT * (1 - turned), 0, 1, turned)
            second.place(*spread.second_leaf, 0, 1, turned)

    def _turn_to(self, tab: int) -> None:
        self.tab, self._turned_s = tab, 0.0
        self._fill()

    def _choose(self, dare: Dare) -> None:
        self.close()
        self._actions.choose(dare)

    def _fill(self) -> None:
        self._contents.remove()
        self._contents = Canvas(self._book)
        self._leaves = first, second = [Canvas(self._contents), Canvas(self._contents)]
        self._add_tabs()
        colour = _TAB_COLOURS[self.tab]
        if self.tab == _PENCIL_CASE:
            leaf.paint_heading(first, gettext("Pens"), colour)
            leaf.paint_heading(second, gettext("Scarves"), colour)
            fill_with_outfits(self._leaves, self._records, self._fill)
        elif self.tab == _ALBUM:
            leaf.paint_heading(first, gettext("Crash album"), RED)
            fill_with_photos(self._leaves, self._album.photos, load_world(DARE_RULES))
        else:
            title, dares = list(CHAPTERS.items())[self.tab]
            leaf.paint_heading(first, gettext(title), colour)
            fill_with_dares(self._leaves, dares, self._records.records, self._choose)
            self._add_tally(second)

    def _add_tabs(self) -> None:
        icons = {_PENCIL_CASE: ("pencil-case", "bridge-marks/pens"), _ALBUM: ("album", "bridge-marks/camera")}
        for tab, colour in enumerate(_TAB_COLOURS):
            name, icon = icons.get(tab, (f"chapter-{tab + 1}", ""))
            label, chosen = "" if icon else str(tab + 1), tab == self.tab
            paper = lighter(colour, 0.15 if chosen else 0.55)
            style = Style(36 if chosen else 29, font=SHOUT, weight=0.7)
            face = Face(
                64, 66 if chosen else 56, label, icon, paper, 1.3, style=style, line=3, tilt_degrees=(-2, 2)[tab % 2]
            )
            x, y = 32 + _TAB_STEP_PX * tab, -28 if chosen else -36
            Button(self._contents, name, x, y, face, partial(self._turn_to, tab), sound="bridge/page")
        corner = self._spread.pages.right - 18
        Button(self._contents, "close", corner, -36, round_face(58, "ui/cross"), self.close, sound="ui/close")

    def _add_tally(self, page: Canvas) -> None:
        tally = gettext("{count} of {total}").format(count=self._records.records.stickers, total=ALL_STICKERS)
        page.sprite(STICKERS[-1], 62, 46, angle=-0.2, scale=0.9)
        page.text(tally, 94, 46, leaf.NAME, align=0, fit=180)
        face = Face(240, 52, gettext("A friend’s ride"), "bridge-marks/letter", line=2.8, tilt_degrees=1.2)
        Button(page, "import", leaf.WIDTH - 150, 46, face, self._actions.import_code)


def _paint_desk_and_paper(canvas: Canvas, area: Rect) -> None:
    luck = random.Random(4)
    canvas.fill(area.grown(2).corners, "#c98d52")
    for _ in range(int(area.width * area.height / 7000)):
        x, y = luck.uniform(area.left - 80, area.right), luck.uniform(area.top, area.bottom)
        shade = faded(luck.choice(("#a66c39", "#e0aa70")), 0.6)
        canvas.stroke([(x, y), (x + luck.uniform(70, 240), y)], luck.uniform(1, 2), shade, wobble=1.6)
    spread, book = _Spread.within(area), Canvas(canvas)
    book.place(*spread.origin, scale=spread.scale)
    cover = spread.pages.grown(_COVER_PX)
    book.card(*cover.centre, cover.width, cover.height, "#2f6fb4", radius=16, line=4, lip=7, shadow=12)
    for x, y in ((0, 0), spread.second_leaf):
        _paint_leaf(book, Rect(x, y, x + leaf.WIDTH, y + leaf.HEIGHT))
    side_by_side = spread.second_leaf[0] > 0
    for along in range(36, (leaf.HEIGHT if side_by_side else leaf.WIDTH) - 20, 44):
        at = (leaf.WIDTH + _SPINE_PX / 2, along, 0.0) if side_by_side else (along, leaf.HEIGHT + _SPINE_PX / 2, 1.57)
        for hole in placed([(-25, 0), (25, 0)], *at):
            book.disc(*hole, 5, INK)
        wire = placed(arc(0, 0, 25, 9, 3.14, 6.28), *at)
        book.stroke(placed(wire, 2, 6), 5, faded(SHADOW, 0.3), blur=4, wobble=0)
        book.stroke(wire, 7, wobble=0)
        book.stroke(wire, 3.4, "#d9dbe2", wobble=0)


def _paint_leaf(canvas: Canvas, paper: Rect) -> None:
    for under in (6, 3):
        canvas.shape(placed(paper.corners, under * 0.4, under), "#e7d8b4", 1.4)
    canvas.fill(paper.corners, CARD, to="#f8eed3")
    squares = faded(BLUE, 0.13)
    for x in range(int(paper.left) + 21, int(paper.right), 24):
        canvas.stroke([(x, paper.top), (x, paper.bottom)], 1, squares)
    for y in range(int(paper.top) + 12, int(paper.bottom), 24):
        canvas.stroke([(paper.left, y), (paper.right, y)], 1, squares)
    canvas.stroke(paper.corners, 2.6, closed=True, wobble=0.9)
