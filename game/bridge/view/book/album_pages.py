"""The crash album: a photo of each kind of crash, or an empty frame that says how to get it."""

from collections.abc import Mapping, Sequence

from game.bridge.play.crash_album import Photo
from game.bridge.sim.world import World
from game.bridge.view.book import leaf
from game.bridge.view.hud.causes import CAUSE_LOOKS
from game.bridge.view.scene.bike import Bike
from game.bridge.view.scene.ink import paint_ink
from game.core.words import gettext
from game.stage.colours import CREAM, PENCIL, RED, WHITE, faded
from game.stage.geometry import Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.text.layout import wrapped

_PICTURE = Rect.around(0, 0, 216, 132)
_ZOOM = 0.72


def fill_with_photos(leaves: Sequence[Canvas], photos: Mapping[str, Photo], world: World) -> None:
    for place, (cause, look) in enumerate(CAUSE_LOOKS.items()):
        side, row = divmod(place, leaf.ROWS)
        page, y = leaves[side], leaf.FIRST_ROW_Y + leaf.ROW_PX * row
        frame = Canvas(page)
        frame.place(160, y)
        if photo := photos.get(cause):
            frame.card(0, 0, 236, 152, WHITE, radius=3, line=2, lip=0, shadow=5, angle=0.02 * (-1) ** place)
            _paint_photo(Canvas(frame), photo, world)
            Canvas(frame).sprite("ui/tape", -104, -66, angle=-0.6, scale=0.6)
            page.sprite(f"bridge-marks/cause-{cause}", 410, y + 22, scale=0.9)
        else:
            frame.stroke(_PICTURE.grown(8).corners, 2, faded(PENCIL, 0.5), closed=True, dash=(9, 8))
            frame.sprite(f"bridge-marks/cause-{cause}", 0, -2, scale=1.2, tint=faded(WHITE, 0.4))
            page.text(wrapped(gettext(look.recipe), leaf.NOTE, 240), 296, y + 12, leaf.NOTE, align=0, fit=240)
        page.text(gettext(look.label), 296, y - 46, leaf.NAME, align=0, fit=240)
    taken = sum(cause in photos for cause in CAUSE_LOOKS)
    tally = gettext("Photos: {taken} of {count}").format(taken=taken, count=len(CAUSE_LOOKS))
    leaves[1].sprite("bridge-marks/camera", 170, 500, angle=-0.15, scale=2.2)
    leaves[1].text(tally, 224, 502, leaf.NAME, align=0, angle=-0.03, fit=300)


def _paint_photo(window: Canvas, photo: Photo, world: World) -> None:
    window.fill(_PICTURE.corners, CREAM)
    window.clip(_PICTURE)
    pose = photo.pose
    head = pose.ragdoll.head if pose.ragdoll else pose.front
    x, y = (pose.rear[0] + pose.front[0] + 2 * head[0]) / 4, (pose.rear[1] + pose.front[1] + 2 * head[1]) / 4
    scene = Canvas(window)
    scene.place(-x * _ZOOM, -y * _ZOOM, scale=_ZOOM)
    for left, right in ((-400, world.pit_left), (world.pit_right, 1700)):
        scene.shape(Rect(left, world.ground_y, right, 2600).corners, "#7f7a7b", 4)
    if photo.line:
        paint_ink(scene, photo.line)
    for ray in range(9):
        scene.stroke(placed([(92, 0), (124, 0)], x, y, ray * 0.7 + 0.3), 4, RED)
    Bike(scene).advance(0, pose)
