"""How drained pipes look."""

import math

import numpy as np

from game.bruce.play.campaign import shipped_board
from game.bruce.view.plan import Plan
from game.bruce.view.plumbing.flow import Flow


def test_a_drained_stack_keeps_its_collars_when_its_foot_is_flooded(stage):
    plan, root = Plan(shipped_board("dollhouse-2")), stage.screen.root
    root.fill(plan.room.corners)
    flow = Flow(root, plan.canvas(root), plan, {})
    pictures = []
    for flood_top in (math.inf, plan.room.bottom - 40):
        flow.present({}, flood_top, 1)
        pictures.append(np.asarray(stage.screenshot()).astype(int))
    assert (pictures[0] != 255).any()
    assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 60).sum() < 200
