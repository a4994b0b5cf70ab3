"""The promises of rules 2: dominoes fall, seesaws throw, nothing tunnels or stretches, and heaps are no machines."""

import json
import math
import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from game.core.errors import FileError
from game.core.replay import digest
from game.doomberg.play.editor.placement import settle
from game.doomberg.play.library.design_files import design_data
from game.doomberg.play.story import story_sentences
from game.doomberg.sim import connections
from game.doomberg.sim.design import Contraption, Kind, Part, SetName
from game.doomberg.sim.events import Exploded, Phase, Teleported
from game.doomberg.sim.machine import Machine
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.parts.portal import linked
from game.doomberg.sim.rope_route import length_of
from tests.doomberg.machines import Run, machine, read_share_code, share_code
from tests.sampling import count

TOYS = [kind for kind, declared in PARTS.items() if declared.counts]


def row_falls(degrees, drop, run_up, gap):
    slope = math.radians(degrees)
    ramp_y = 570 - 60 * math.sin(slope)
    ball_y = ramp_y - 25 * math.tan(slope) - 25 / math.cos(slope) - drop
    row = ";".join(f"domino {260 + run_up + gap * place} 550" for place in range(8))
    played = Run(machine(f"{row}; ramp 200 {ramp_y} {degrees}; ball 175 {ball_y}"), 6)
    return abs(played.path(7)[-1][2]) > 1


def test_a_rolling_ball_topples_a_row_of_dominoes():
    cases = list(product((15, 30, 45), (0, 60, 150), (40, 150), (25, 35, 45)))
    assert sum(row_falls(*case) for case in cases) >= 0.9 * len(cases)


@pytest.mark.parametrize(("drop", "ball", "box"), list(product((250, 450), (25, 35), (-30, -45, -60))))
@pytest.mark.parametrize("side", [1, -1])
def test_a_box_dropped_on_a_seesaw_throws_a_ball_250_px(drop, ball, box, side):
    played = Run(machine(f"ball {550 + ball * side} 515; seesaw 550 560; box {550 + box * side} {515 - drop}"), 3)
    path = played.path(0)
    top = min(range(len(path)), key=lambda tick: path[tick][1])
    landing = next(pose for pose in path[top:] if pose[1] > 545)
    assert (path[0][0] - landing[0]) * side >= 250


def test_equal_loads_still_balance():
    assert abs(Run(machine("seesaw 600 560; box 565 515; box 635 515"), 4).path(0)[-1][2]) < 0.02


@pytest.mark.parametrize(("drop", "goes_off"), [(10, False), (40, False), (120, True)])
@pytest.mark.parametrize(("under", "y"), [("", 562), ("box 300 560", 522)])
def test_an_explosive_survives_a_short_drop(under, y, drop, goes_off):
    assert bool(Run(machine(f"explosive 300 {y - drop}; {under}"), 2).all(Exploded)) == goes_off


def test_the_tea_table_is_solid_only_under_rules_2():
    design = machine("box 1158 300")
    assert Run(design, 3).path(0)[-1][1] == pytest.approx(513, abs=1)
    assert Run(replace(design, rules=1), 3).path(0)[-1][1] == pytest.approx(560, abs=1)


def test_things_fall_slowly_on_the_moon():
    garden, moon = (Run(machine("ball 300 100", set=name), 0.5).path(0)[-1][1] - 100 for name in ("garden", "moon"))
    assert moon == pytest.approx(garden * 0.33, rel=0.01)


def crowd(seed):
    """Every kind at least once, put down as the editor would, with ropes and wires at random."""
    dice, parts = random.Random(seed), ()
    solid = [kind for kind in TOYS if not PARTS[kind].connects]
    for kind in [*solid, Kind.PORTAL, Kind.PULLEY, Kind.PULLEY, *dice.choices(solid, k=20)]:
        angle = dice.uniform(-math.pi, math.pi) if PARTS[kind].turns else 0.0
        part = linked(Part(kind, dice.uniform(40, 1000), dice.uniform(60, 560), angle), parts)
        parts += tuple(settle([part], parts, Contraption().npc) or ())
    ties = [index for index in range(len(parts)) if connections.can_tie(parts, index)]
    pulleys = [index for index, part in enumerate(parts) if part.type is Kind.PULLEY]
    for _ in range(6):
        first, second = dice.sample(ties, 2)
        hook = (parts[first].x + dice.uniform(-80, 80), parts[first].y - dice.uniform(40, 200))
        over = dice.sample(pulleys, dice.randint(0, min(3, len(pulleys))))
        parts = connections.tied(parts, first, second if dice.random() < 0.7 else hook, over)
    for _ in range(200):
        pair = dice.sample(range(len(parts)), 2)
        if connections.can_wire(parts, *pair):
            parts = connections.wired(parts, *pair)
    return Contraption("Crowd", parts, rules=2, set=dice.choice(list(SetName)))


def tunnellers(played, design):
    """The loose parts whose centre went in at one side of a plank and came out at the other."""
    found = set()
    jumps = {event.part for event in played.all(Teleported)}
    movers = [at for at, part in enumerate(design.parts) if PARTS[part.type].moves and at not in jumps]
    movers = [at for at in movers if design.parts[at].type is not Kind.BUCKET]  # its centre is in thin air
    paths = np.array([now.poses[movers] for now in played.snapshots]) @ (1, 1j, 0)
    for plank in (part for part in design.parts if PARTS[part.type].crosses):
        local = (paths - complex(plank.x, plank.y)) * np.exp(-1j * plank.angle)
        half = PARTS[plank.type].shapes(plank)[0].points[1][0] - 5
        within = abs(local.real) < half
        crossed = within[1:] & within[:-1] & (local.imag[1:] * local.imag[:-1] < 0)
        found |= {design.parts[movers[column]].type for column in crossed.any(axis=0).nonzero()[0]}
    return found


def worst_stretch(played, design):
    worst = 1.0
    for index in (at for at, part in enumerate(design.parts) if part.type is Kind.ROPE):
        route = connections.routing(design.parts, index)
        whole = (now for now in played.snapshots if now.phases[index] is not Phase.DONE)
        worst = max(
            worst, *(length_of(route(now.poses)) / connections.rope_length(design.parts, index) for now in whole)
        )
    return worst - 1


@pytest.mark.parametrize("seed", range(count(10, 300)))
def test_in_a_crowd_of_every_kind_nothing_goes_wrong(seed):
    design = crowd(seed)
    played, again = Run(design, 5), Machine(read_share_code(share_code(design)), 5)
    while not again.finished:
        again.tick()
    assert digest(played.machine.state()) == digest(again.state())
    assert all(np.isfinite(now.poses).all() and np.isfinite(now.limbs).all() for now in played.snapshots)
    assert played.outcome["escaped"] == 0
    assert tunnellers(played, design) == set()
    assert worst_stretch(played, design) < 0.02


def test_the_processors_wide_instructions_make_no_difference(tmp_path):
    dice = random.Random(1)
    rows = [f"fan {dice.uniform(50, 1000)} {dice.uniform(100, 550)} {dice.uniform(0, 360)}" for _ in range(12)]
    rows += [f"spring {60 + 50 * place} 60" for place in range(15)]
    (tmp_path / "fans.json").write_text(json.dumps(design_data(machine(";".join(rows)))))
    command = [sys.executable, "-m", "game", "sim", "--at", "5", tmp_path / "fans.json"]
    plain = {**os.environ, "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR"}
    lines = [subprocess.run(command, env=env, capture_output=True, check=True).stdout for env in (None, plain)]
    assert lines[0] == lines[1]
    assert len(json.loads(lines[0])["poses"]) == 27


def heap(seed):
    dice = random.Random(seed)
    x = dice.uniform(880, 1040)
    parts = (Part(Kind.EXPLOSIVE, x, dice.choice([562, 562, 400])),)
    for _ in range(dice.randint(6, 30)):
        kind = dice.choice([Kind.BALL, Kind.BOX, Kind.DOMINO, Kind.SPRING, Kind.EXPLOSIVE, Kind.BALL, Kind.BOX])
        part = Part(kind, x + dice.uniform(-130, 60), dice.uniform(330, 570))
        parts += tuple(settle([part], parts, Contraption().npc) or ())
    return Contraption("Heap", parts, rules=2)


def test_a_heap_round_a_bomb_is_three_links_at_most():
    links = [Run(heap(seed), 4).outcome["links"] for seed in (160, 227, 534, 596, *range(count(25, 300)))]
    assert 0 < max(links) <= 3


def test_a_chain_counts_a_row_once_and_includes_what_acted_on_the_way():
    row = ";".join(f"domino {x} 550" for x in range(300, 500, 40))
    design = machine(
        f"ramp 200 540 30; ball 160 400; {row}; switch 510 568 id=s; wire ends=s,t;"
        "trapdoor 700 200 id=t; box 700 175; portal 700 400; portal 1100 200 90"
    )
    scored = Run(design, 8).machine.scored
    assert [link.kind for link in scored.story] == ["ball", "domino", "switch", "trapdoor", "box", "portal"]
    assert story_sentences(scored)[-1] == "Portal [F] swallows box [E], which brings out the stars."


def test_an_explosive_rolls_uphill_from_one_plank_on_to_the_next():
    planks = "beam 250 295 14 length=300; beam 445 331 -3 length=100; beam 546 324 -4 length=100"
    rolled = Run(machine(f"explosive 120 235; {planks}"), 4)
    assert not rolled.all(Exploded) and max(x for x, *_ in rolled.path(0)) > 540


def test_a_row_that_is_struck_hard_is_still_a_link():
    row = ";".join(f"domino {x} 550" for x in (400, 428, 456))
    design = machine(
        f"ball 205 400; glove 225 550; box 275 560; {row}; switch 482 550 -90 id=s; wire ends=s,t;"
        "trapdoor 1100 200 id=t; box 1100 175"
    )
    assert "domino" in [link.kind for link in Run(design, 8).machine.scored.story]


def test_no_direct_hit_is_judged_along_the_chain():
    design = machine(
        "seesaw 400 560; ball 435 515; box 355 200; portal 260 407; portal 1020 300 90; explosive 1020 562"
    )
    assert Run(design, 6).machine.scored.launched


@pytest.mark.parametrize("kind", ["seesaw", "ball", "bucket", "fan"])
def test_a_stack_that_would_choke_the_solver_is_refused(kind):
    with pytest.raises(FileError, match="inside each other"):
        machine(f"{kind} 500 300;" * 300)
    assert len(machine("ball 500 300;" * 100 + "ramp 200 200;" * 200).parts) == 300
