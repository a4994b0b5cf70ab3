"""Turns the points of a sketch into the line that the wheels meet. Complex numbers serve as vectors here."""

from collections.abc import Sequence
from itertools import pairwise

from game.bridge.sim.world import PAGE_WIDTH, Point, World

_LONGEST_STEP_PX = 12


def smoothed(points: Sequence[Point], world: World) -> list[Point]:
    """A smooth line from the first point to the last, within the drawing area."""
    if len(points) < 2:
        return []
    line = _filled_in([complex(*point) for point in points])
    for _ in range(world.line.smoothing_passes):
        line[1:-1] = [(a + 2 * b + c) / 4 for a, b, c in zip(line, line[1:], line[2:], strict=False)]
    area = world.marker
    return [(min(max(at.real, area.left), PAGE_WIDTH), min(max(at.imag, area.top), area.bottom)) for at in line]


def bridge_of(points: Sequence[Point], world: World) -> list[Point]:
    """The smoothed stroke, with a ramp under each end that hangs a little above the ground."""
    line = smoothed(points, world)
    if not line:
        return line
    heading = 1 if line[0][0] <= line[-1][0] else -1
    return [*_ramp(line[0], -heading, world)[::-1], *line, *_ramp(line[-1], heading, world)]


def _ramp(end: Point, outwards: int, world: World) -> list[Point]:
    marker, (x, y) = world.marker, end
    drop = world.ground_y + marker.radius - y  # its foot is sunk, so that the wheels meet no step
    run = outwards * max(drop * marker.ramp_run, world.line.shortest_ramp)
    lowest = -marker.radius if world.line.ramp_when_sunk else 0
    if not lowest < world.ground_y - y <= marker.highest_ramp or world.over_pit(x + run):
        return []
    steps = int(abs(run) / _LONGEST_STEP_PX) + 1
    return [(x + run * step / steps, y + drop * step / steps) for step in range(1, steps + 1)]


def _filled_in(knots: list[complex]) -> list[complex]:
    """Joins far-apart samples with curves, so that a fast flick is no polygon.

    A curve's tangents are no longer than its own span, so it cannot loop between unevenly spaced samples.
    """
    headings = [(b - a) / (abs(b - a) or 1) for a, b in pairwise(knots)]
    tangents = [headings[0], *((a + b) / 2 for a, b in pairwise(headings)), headings[-1]]
    line = []
    for (start, leaving), (end, arriving) in pairwise(zip(knots, tangents, strict=True)):
        span = abs(end - start)
        steps = int(span / _LONGEST_STEP_PX) + 1
        for t in (step / steps for step in range(steps)):
            bend = span * t * (1 - t) * (leaving * (1 - t) - arriving * t)
            line.append(start + (end - start) * t * t * (3 - 2 * t) + bend)
    return [*line, knots[-1]]
