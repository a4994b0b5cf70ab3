"""Ground and ink in a pymunk space, and the balls that meet them."""

from collections.abc import Sequence
from itertools import pairwise

import pymunk

from game.bridge.sim.world import Point, World
from game.core.clock import TICK_S

STEPS_PER_TICK = 2
STEP_S = TICK_S / STEPS_PER_TICK
_SOLVER_PASSES = 20
_BEYOND_PAGE_PX = 20_000
_LOOKS_LIKE_TOUCHING_PX = 2.5
_NEVER_EACH_OTHER = pymunk.ShapeFilter(group=1)


def scenery(world: World, bridge: Sequence[Point]) -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = (0, world.bike.gravity)
    space.iterations = _SOLVER_PASSES
    shapes: list[pymunk.Shape] = []
    for left, right in ((-_BEYOND_PAGE_PX, world.pit_left), (world.pit_right, _BEYOND_PAGE_PX)):
        corners = [(x, y) for x in (left, right) for y in (world.ground_y, _BEYOND_PAGE_PX)]
        shapes.append(pymunk.Poly(space.static_body, corners))
    shapes += [pymunk.Segment(space.static_body, a, b, world.marker.radius) for a, b in pairwise(bridge) if a != b]
    for shape in shapes:
        # pymunk multiplies these by the ball's, so the ball's alone count.
        shape.friction = shape.elasticity = 1
    space.add(*shapes)
    return space


def add_ball(
    space: pymunk.Space, at: Point, radius: float, mass: float, friction: float, *, bounce: float = 0, rolls: bool
) -> pymunk.Body:
    body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius) if rolls else float("inf"))
    body.position = at
    ball = pymunk.Circle(body, radius)
    ball.friction, ball.elasticity, ball.filter = friction, bounce, _NEVER_EACH_OTHER
    space.add(body, ball)
    return body


def short_of_scenery(space: pymunk.Space, start: pymunk.Vec2d, end: pymunk.Vec2d) -> pymunk.Vec2d:
    """`end`, or the last point on the way to it that is on `start`'s side of any ink."""
    hit = space.segment_query_first(start, end, 0, _NEVER_EACH_OTHER)
    return start.interpolate_to(end, hit.alpha) if hit else end


def surface_near(space: pymunk.Space, at: pymunk.Vec2d, radius: float) -> pymunk.PointQueryInfo | None:
    """The ground or ink that a ball here seems to touch. Unlike a contact, it does not flicker."""
    return space.point_query_nearest(at, radius + _LOOKS_LIKE_TOUCHING_PX, _NEVER_EACH_OTHER)


def limit_speed(body: pymunk.Body, top_speed: float) -> None:
    """At top speed a ball moves less in a step than it and the ink are thick, so it cannot pass through."""
    if (speed := body.velocity.length) > top_speed:
        body.velocity *= top_speed / speed


def touches_anything(body: pymunk.Body) -> bool:
    contacts: list[object] = []
    body.each_arbiter(contacts.append)
    return bool(contacts)
