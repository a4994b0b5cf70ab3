"""The pages of pens and scarves. Those that are not earned yet show their price."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bridge.play.dare_records import PENS, SCARVES, DareRecordBook
from game.bridge.sim.pose import Pose
from game.bridge.view.book import leaf
from game.bridge.view.dares.figures import STICKERS
from game.bridge.view.scene.bike import Bike
from game.bridge.view.scene.ink import paint_ink
from game.bridge.view.scene.outfits import PEN_LOOKS, SCARF_LOOKS
from game.core.words import gettext, ngettext
from game.stage.colours import PALE_GREEN, WHITE
from game.stage.geometry import spline
from game.stage.render.canvas import Canvas
from game.stage.widgets.button import Button, Face

_SQUIGGLE = spline([(-80, 4), (-48, -38), (-14, 0), (20, -40), (50, -4), (82, -32)], steps=5)
_RIDING = Pose((-12, 8), (36, 8), velocity=(420, 0))


def _paint_pen(name: str, canvas: Canvas) -> str:
    """Like `_paint_scarf`, it returns the label."""
    paint_ink(canvas, _SQUIGGLE, PEN_LOOKS[name])
    return PEN_LOOKS[name].label


def _paint_scarf(name: str, canvas: Canvas) -> str:
    bike = Bike(canvas)
    bike.scarf = SCARF_LOOKS[name]
    bike.advance(1, _RIDING)
    return bike.scarf.label


def fill_with_outfits(leaves: Sequence[Canvas], book: DareRecordBook, changed: Callable[[], object]) -> None:
    records = book.records

    def take(choose: Callable[[str], None], name: str) -> None:
        choose(name)
        changed()

    shelves = (
        ("pen", PENS, records.pen, book.take_pen, _paint_pen),
        ("scarf", SCARVES, records.scarf, book.wear_scarf, _paint_scarf),
    )
    for page, (kind, prices, chosen, choose, paint) in zip(leaves, shelves, strict=True):
        for place, (name, price) in enumerate(prices.items()):
            row, column = divmod(place, 2)
            earned = price <= records.stickers
            colour = PALE_GREEN if name == chosen else WHITE
            face = Face(236, 146, colour=colour, line=2.6, tilt_degrees=(-1, 0.8, 0.5)[place % 3], enabled=earned)
            x, y = leaf.WIDTH / 2 + 256 * (column - 0.5), leaf.FIRST_ROW_Y + leaf.ROW_PX * row
            button = Button(page, f"{kind}-{name}", x, y, face, partial(take, choose, name), sound="ui/toggle")
            sample, caption = Canvas(button), Canvas(button)
            label = paint(name, sample)
            if earned:
                caption.text(gettext(label), 0, 47, leaf.NOTE, fit=216)
                continue
            sample.fade(0.35)
            caption.sprite("ui/padlock", 92, -46)
            caption.sprite(STICKERS[-1], -70, 46, scale=0.55)
            words = ngettext("{count} sticker", "{count} stickers", price).format(count=price)
            caption.text(words, -48, 46, leaf.NOTE, align=0, fit=150)
