"""Everything that never moves behind the action, baked into one picture."""

from game.bruce.view.building import rooms, walkways
from game.bruce.view.building.homes import gaps_upstairs
from game.bruce.view.building.site import Site
from game.bruce.view.building.upper_floor import Storey
from game.bruce.view.palette import LAMPLIGHT
from game.bruce.view.plan import CEILING_PX, WALL_PX
from game.bruce.view.plumbing import pipework
from game.stage.colours import SHADOW, darker, faded
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas

_SHADOW_FALLS = (11, 9)


def paint(site: Site, canvas: Canvas, area: Rect) -> None:
    plan, look, whole = site.plan, site.look, area.grown(10)
    floor = plan.room.top - CEILING_PX
    look.outdoors(canvas, whole, floor, site.sky)
    inside = Canvas(canvas)
    inside.clip(plan.room)
    if look.wall:
        inside.sprite(look.wall, 0, 0, tint=site.sky.indoors)
        for pane in look.panes:
            inside.fill(pane, faded(site.sky.top, 0.95 * site.sky.dark), to=faded(site.sky.top, 0.6 * site.sky.dark))
    else:
        rooms.paint_shingles(plan, inside, site.rooms)
    rooms.paint(plan, Canvas(inside), site.rooms)
    Canvas(inside).disc(site.lamp_x, plan.room.top + 62, 64, faded(LAMPLIGHT, 0.55), blur=56)
    fallen = Canvas(plan.canvas(inside))
    fallen.place(*_SHADOW_FALLS)
    pipework.paint_shadow(plan, fallen, faded(SHADOW, 0.24))
    walkways.paint_shadow(plan, fallen, faded(SHADOW, 0.2))
    _walls(site, Canvas(canvas), whole)
    homes = [home.area for home in site.homes if home.upstairs]
    storey = Rect(plan.room.left, whole.top, plan.room.right, floor)
    look.upstairs(Canvas(canvas), Storey(storey, homes, gaps_upstairs(site.homes), look.frame, site.sky))


def _walls(site: Site, canvas: Canvas, area: Rect) -> None:
    (left, top, right, bottom), frame = site.plan.room, site.look.frame
    for wall in (left - WALL_PX, right):
        canvas.shape(Rect(wall, top, wall + WALL_PX, bottom + 2).corners, frame, 3)
        for y in range(int(bottom) - 20, int(top), -26) if site.look.wall else ():
            canvas.stroke([(wall + 3, y), (wall + WALL_PX - 3, y)], 2, darker(frame, 0.25))
    footings = Rect(left - WALL_PX, bottom, right + WALL_PX, min(area.bottom, bottom + 34))
    canvas.shape(footings.corners, darker(frame, 0.4) if site.look.wall else frame, 3)
