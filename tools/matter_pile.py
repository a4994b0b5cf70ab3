"""Times the benchmark's 100-part pile in Matter.js beside Doomberg: `python -m tools.matter_pile`. Needs npm."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pymunk

from game.bench.figure import Figure
from game.bench.piles import pile
from game.bench.simulation import PILE_S, RUNS, bare_space, cost, machine
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.doomberg.sim import arena
from game.doomberg.sim.world import STEPS_PER_TICK

PACKAGE = "matter-js@0.20.0"
MATTER_STEPS_PER_SECOND = 60
"""Its default. The target is set at our own rate."""


def described(shape: pymunk.Shape) -> dict[str, Any]:
    body = shape.body
    assert body is not None
    # Matter.js takes the larger of two restitutions where pymunk multiplies them, so scenery gets none.
    loose = body.body_type == pymunk.Body.DYNAMIC
    stuff = {"mass": body.mass if loose else 0, "restitution": shape.elasticity if loose else 0}
    if isinstance(shape, pymunk.Circle):
        return {**stuff, "centre": body.local_to_world(shape.offset)._asdict(), "radius": shape.radius}
    assert isinstance(shape, pymunk.Poly)
    return {**stuff, "corners": [body.local_to_world(corner)._asdict() for corner in shape.get_vertices()]}


def main() -> None:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        sys.exit("matter_pile: this needs Node.js and npm on the PATH")
    heap = pile(100)
    space = bare_space(heap)
    scene = {"shapes": [described(shape) for shape in space.shapes], "seconds": PILE_S}
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        subprocess.run([npm, "install", *flags, "--prefix", folder, PACKAGE], stdout=sys.stderr, check=True)
        environment = {**os.environ, "NODE_PATH": str(Path(folder) / "node_modules")}
        script = str(Path(__file__).with_suffix(".js"))
        for rate, target in ((TICKS_PER_SECOND * STEPS_PER_TICK, 0.6), (MATTER_STEPS_PER_SECOND, None)):
            given = json.dumps({**scene, "stepsPerSecond": rate})
            best = json.loads(
                subprocess.check_output([node, script, str(RUNS)], input=given, env=environment, text=True)
            )
            ours = min(cost(machine(heap), ticks_in(PILE_S)) for _ in range(RUNS))
            print(
                Figure("simulation/doomberg/100-parts", ours, "ms/s", target, best["ms"], f"Matter.js at {rate}").row()
            )
            inside = sum(arena.holds(**place) for place in best["places"])
            print(f"Matter.js kept {inside} of {len(heap.parts)} parts in the arena.")


if __name__ == "__main__":
    main()
