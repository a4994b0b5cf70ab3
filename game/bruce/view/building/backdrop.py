"""Everything that never moves behind the action, baked into one picture."""

from game.bruce.view.building import loft, rooms, walkways
from game.bruce.view.building.homes import gaps_upstairs
from game.bruce.view.building.site import Site
from game.bruce.view.building.upper_floor import Storey
from game.bruce.view.looks.toys import Mount
from game.bruce.view.palette import LAMPLIGHT
from game.bruce.view.plan import CEILING_PX, WALL_PX
from game.bruce.view.plumbing import pipework
from game.stage.colours import SHADOW, darker, faded
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas

_SHADOW_FALLS, _DUSK = (12, 10), "#3c1450"


def paint(site: Site, canvas: Canvas, area: Rect) -> None:
    plan, look, whole = site.plan, site.look, area.grown(10)
    floor = plan.room.top - CEILING_PX
    look.outdoors(canvas, whole, floor, site.sky)
    inside = Canvas(canvas)
    inside.clip(site.under_the_eaves)
    if look.wall:
        inside.sprite(look.wall, 0, 0, tint=site.sky.indoors)
        for pane in look.panes:
            inside.fill(pane, faded(site.sky.top, 0.95 * site.sky.dark), to=faded(site.sky.top, 0.6 * site.sky.dark))
    else:
        rooms.paint_shingles(plan, inside, site.rooms)
    rooms.paint(plan, Canvas(inside), site.rooms)
    _walls(site, Canvas(canvas), whole)
    if site.loft:
        loft.paint(Canvas(canvas), plan.room, site.loft)
    lit = Canvas(canvas)
    lit.clip(plan.room.grown(-1))
    _light(site, lit)
    _toy_shadows(site, lit)
    fallen = Canvas(plan.canvas(lit))
    fallen.place(*_SHADOW_FALLS)
    pipework.paint_shadow(plan, fallen, faded(SHADOW, 0.3))
    walkways.paint_shadow(plan, fallen, faded(SHADOW, 0.26))
    if not site.loft:
        homes = [home.area for home in site.homes if home.upstairs]
        storey = Rect(plan.room.left, whole.top, plan.room.right, floor)
        look.upstairs(Canvas(canvas), Storey(storey, homes, gaps_upstairs(site.homes), look.frame, site.sky))


def _light(site: Site, canvas: Canvas) -> None:
    """The lamp's pool, and dusk in the corners, so that the middle of the room is a lit stage."""
    room, x = site.plan.room, site.lamp_x
    if site.look.wall:
        for spread in (120, 150, 180):
            cone = [
                (x - 16, room.top + 58),
                (x + 16, room.top + 58),
                (x + spread, room.bottom),
                (x - spread, room.bottom),
            ]
            canvas.fill(cone, faded(LAMPLIGHT, 0.06), to=faded(LAMPLIGHT, 0))
        for side in (room.left, room.right):
            canvas.patch(side, room.centre[1], 190, 2 * room.height, faded(_DUSK, 0.2), blur=260)
        canvas.patch(room.centre[0], room.top, 2 * room.width, 110, faded(_DUSK, 0.24), blur=190)
    canvas.disc(x, room.top + 62, 64, faded(LAMPLIGHT, 0.55), blur=56)


def _toy_shadows(site: Site, canvas: Canvas) -> None:
    """Of those that no flood carries off."""
    for placed in site.toys:
        if not (placed.toy.floats or placed.toy.body or placed.toy.at or placed.toy.mount is Mount.HANGS):
            for share in (0.5, 0.75, 1):
                at = placed.x + 9 * share, placed.y + 7 * share * (placed.toy.mount is Mount.ON_WALL)
                sprite = f"{site.look.sheet}/{placed.toy.name}"
                canvas.sprite(sprite, *at, scale=placed.scale, tint=faded(SHADOW, 0.1), silhouette=True)


def _walls(site: Site, canvas: Canvas, area: Rect) -> None:
    (left, top, right, bottom), frame = site.under_the_eaves, site.look.frame
    for wall in (left - WALL_PX, right):
        canvas.shape(Rect(wall, top, wall + WALL_PX, bottom + 2).corners, frame, 3)
        for y in range(int(bottom) - 20, int(top), -26) if site.look.wall else ():
            canvas.stroke([(wall + 3, y), (wall + WALL_PX - 3, y)], 2, darker(frame, 0.25))
    footings = Rect(left - WALL_PX, bottom, right + WALL_PX, min(area.bottom, bottom + 34))
    canvas.shape(footings.corners, darker(frame, 0.4) if site.look.wall else frame, 3)
