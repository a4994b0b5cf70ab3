"""Every cause against every kind of part: it does what a player would guess, and otherwise nothing."""

import math

import pytest

from game.core.errors import FileError
from game.doomberg.play.headless_run import ending_of
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Changed, Phase
from game.doomberg.sim.overlap import bounds
from game.doomberg.sim.parts import PARTS, outline
from tests.doomberg.machines import Run, machine

X, SHELF_Y = 500, 400
KINDS = [kind for kind, declared in PARTS.items() if not declared.connects and kind is not Kind.TWIN]
LOOSE = "ball box domino spring explosive anvil bucket candle"
TRIGGERS = "scissors switch wheel glove trapdoor"
FUSES = "explosive cannon rocket"
SPOTS = {"trapdoor": (-74, -14), "cannon": (-48, 0), "rocket": (-42, 0), "glove": (-20, 0), "mallet": (-30, -100)}
"""Where a cause is aimed, if not at the part's centre."""

ACTS = {
    "touch": f"{TRIGGERS} explosive cat",
    "wire": f"{TRIGGERS.replace('switch', '')} {FUSES} fan magnet conveyor candle mallet",
    "belt": f"{TRIGGERS.replace('switch', '')} {FUSES} fan magnet conveyor candle mallet",
    "tug": TRIGGERS,
    "flame": f"{FUSES} balloon",
    "blades": "balloon",
    "blast": f"{TRIGGERS} {FUSES} balloon cat",
    "punch": f"{TRIGGERS} explosive cat",
    "wind": "candle",
    "magnet": "explosive",
}
"""The parts that each cause sets off: they enter a new phase."""
MOVES = {
    "tug": "ball box domino spring explosive bucket candle balloon mallet seesaw",
    "wind": "ball box domino spring explosive bucket candle balloon",
    "magnet": "spring explosive anvil",
    "punch": f"{LOOSE} balloon mallet seesaw",
    "blast": f"{LOOSE} mallet seesaw",
}
"""For these causes, the parts that are moved."""


def target(kind):
    """It stands on a shelf, or floats under one. Gives its text, the point to aim at, and its left edge."""
    left, top, _, bottom = bounds(outline(machine(f"{kind} 0 0").parts[0]))
    y = SHELF_Y - bottom
    shelf = f"beam {X} {y + top - 5} length=300" if kind == "balloon" else f"beam {X + 50} {SHELF_Y + 5} length=200"
    dx, dy = SPOTS.get(kind, (0, 0))
    return f"{kind} {X} {y} id=it; {shelf}", (X + dx, y + dy), X + left


def rig(cause, kind):
    text, (x, y), left = target(kind)
    switch = "switch 100 568 id=s; ball 100 500"
    return (
        text
        + ";"
        + {
            "touch": f"box {x} {y + 80 if kind == 'balloon' else y - 150}",
            "wire": f"{switch}; wire ends=s,it",
            "belt": "wheel 100 536 id=s; ball 100 440; wire ends=s,it",
            "tug": "pulley 380 100 id=p; pulley 300 100 id=q; box 284 200 id=w; rope ends=it,w over=p,q slack=20",
            "flame": f"candle {min(x, left - 8) - 4} {y + 44} id=c; rope {min(x, left - 8) - 4} {y - 60} ends=c",
            "blades": f"{switch}; scissors {left - 42} {y} id=c; wire ends=s,c",
            "blast": f"{switch}; explosive {left - 22} {y - 20} id=c; rope {left - 22} 60 ends=c; wire ends=s,c",
            "punch": f"{switch}; glove {left - 60} {min(y, SHELF_Y - 18)} id=c; wire ends=s,c",
            "wind": f"fan {left - 30} {y - 10}",
            "magnet": f"magnet {X + 20} {y - 75}",
        }[cause]
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("cause", ACTS)
def test_a_cause_does_to_a_part_what_a_player_would_guess(cause, kind):
    acts, moves = kind in ACTS[cause].split(), kind in MOVES.get(cause, "").split()
    if cause in ("wire", "belt", "tug") and not (
        acts or moves or (cause, kind) in (("tug", "anvil"), ("tug", "rocket"))
    ):
        with pytest.raises(FileError, match=r"rope|wire"):
            machine(rig(cause, kind))
        return
    played = Run(machine(rig(cause, kind)), 1.6 if cause in ("wire", "belt", "blast", "punch", "blades") else 0.75)
    assert any(event.part == 0 for event in played.all(Changed)) == acts
    if cause in MOVES and not acts:
        path = played.path(0)
        assert (max(math.dist(pose[:2], path[0][:2]) + 50 * abs(pose[2]) for pose in path) > 3) == moves


def phases(text, part=0, seconds=3):
    return [event.phase for event in Run(machine(text), seconds).all(Changed) if event.part == part]


HUNG = "rope 500 100 ends=a; anvil 500 400 id=a"
PRESS = "switch 100 568 id=s; ball 100 500"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{HUNG}; scissors 476 250; ball 460 150", [Phase.DONE]),
        (f"{HUNG}; scissors 476 250", []),
        (f"{HUNG}; scissors 540 250; ball 540 150", []),
        (f"{HUNG}; candle 505 281; beam 520 300 length=60", [Phase.LIT, Phase.DONE]),
        (f"{HUNG}; rocket 545 250 id=r; {PRESS}; wire ends=s,r", [Phase.LIT, Phase.DONE]),
        (f"{HUNG}; box 500 200; fan 400 250", []),
        ("rope ends=a,b; anvil 500 558 id=a; balloon 500 300 id=b; candle 500 210; beam 500 229 length=40", []),
    ],
    ids=[
        "snipped",
        "scissors at rest",
        "beside the blades",
        "burnt",
        "in an exhaust",
        "box and wind",
        "under a saucer",
    ],
)
def test_what_parts_a_rope(text, expected):
    assert phases(text) == expected


def test_a_blown_out_candle_lights_nothing_until_a_wire_or_a_flame_lights_it_again():
    assert phases("candle 500 566; fan 400 555") == [Phase.DONE]
    assert phases("cannon 548 528 id=c; candle 500 566 id=k; switch 100 568 id=s; wire ends=s,k") == []
    lit = phases(f"cannon 548 528 id=c; candle 500 566 id=k; {PRESS}; wire ends=s,k")
    assert lit == [Phase.LIT, Phase.DONE]


def test_a_switch_bears_an_empty_bucket_and_is_tugged_by_a_full_one():
    hung = "switch 500 200 180 id=s; bucket 500 400 id=b; rope ends=s,b"
    assert phases(hung) == []
    assert phases(f"{hung}; ball 510 300") == [Phase.ON]


def test_a_trapdoor_holds_an_anvil_until_its_latch_is_struck_and_then_drops_it_straight():
    held = "anvil 500 273; trapdoor 500 300"
    assert Run(machine(f"{held}; ball 500 100"), 3).path(0)[-1][1] == pytest.approx(273, abs=1)
    assert Run(machine(f"{held}; ball 420 200"), 3).path(0)[-1][:2] == pytest.approx((500, 558), abs=1)


def test_a_loaded_bucket_hauls_up_a_box_over_two_pulleys():
    rigged = "box 616 560 id=x; bucket 384 300 id=b; pulley 400 100 id=p; pulley 600 100 id=q; rope ends=b,x over=p,q"
    assert Run(machine(rigged), 3).path(0)[-1][1] == pytest.approx(560, abs=1)
    assert Run(machine(f"{rigged}; box 384 190"), 3).path(0)[-1][1] < 400


@pytest.mark.parametrize(("kind", "y", "lifted"), [("domino", 550, True), ("candle", 566, True), ("ball", 560, False)])
def test_a_balloon_lifts_only_light_things(kind, y, lifted):
    end = Run(machine(f"{kind} 500 {y} id=a; balloon 500 400 id=b; rope ends=a,b"), 4).path(0)[-1]
    assert (end[1] < 500) == lifted


@pytest.mark.parametrize(
    ("kind", "y"), [("ball", 368), ("box", 368), ("candle", 374), ("anvil", 366), ("explosive", 370)]
)
@pytest.mark.parametrize("flipped", ["false", "true"])
def test_a_conveyor_carries_things_upright(kind, y, flipped):
    x, _, angle = Run(machine(f"{kind} 500 {y}; conveyor 500 400 length=400 flipped={flipped}"), 1.2).path(0)[-1]
    assert (500 - x if flipped == "true" else x - 500) > 110
    assert kind in ("ball", "explosive") or abs(angle) < 0.05


def test_a_rocket_tows_an_anvil_and_a_portal_turns_it():
    lit = f"{PRESS}; wire ends=s,r"
    towed = Run(machine(f"anvil 500 558 id=a; rocket 500 400 -90 id=r; rope ends=r,a; {lit}"), 3.5)
    assert min(pose[1] for pose in towed.path(0)) < 350
    turned = Run(machine(f"rocket 500 500 -90 id=r; portal 500 200; portal 700 530; {lit}"), 5)
    assert turned.machine.scored.doom == "carried"


def test_a_portal_takes_a_cannonball_but_nothing_on_a_rope():
    shot = f"cannon 300 300 id=c; portal 450 305; portal 1100 200 90; {PRESS}; wire ends=s,c"
    assert Run(machine(shot), 4).outcome["doomed"]
    assert not Run(
        machine("ball 450 200 id=a; rope 450 100 ends=a slack=150; portal 450 305; portal 1100 200 90"), 3
    ).outcome["doomed"]


@pytest.mark.parametrize(
    ("text", "doom"),
    [
        ("anvil 1095 300", "flattened"),
        ("explosive 1020 400", "sooty"),
        ("explosive 1100 300", "sooty"),
        (f"glove 1000 520 id=g; {PRESS}; wire ends=s,g", "punched"),
        ("mallet 1030 430 -60", "punched"),
        ("ball 1100 300", "dazed"),
        (f"rocket 700 520 id=g; {PRESS}; wire ends=s,g", "carried"),
    ],
)
def test_the_doom_goes_by_its_cause(text, doom):
    assert Run(machine(text), 4).machine.scored.doom == doom


def test_scissors_that_a_rope_tugs_can_cut_that_rope():
    assert phases("rope ends=c,a; scissors 500 200 90 id=c; anvil 500 400 id=a") == [Phase.DONE]


def test_a_box_that_is_hoisted_out_of_a_balls_way_frees_it():
    puzzle = campaign()["fetch-a-pail"]
    last = ending_of(puzzle.design(puzzle.solution)).story[-1]
    assert (last.other, last.how, last.kind) == ("box", How.RELEASED, "ball")


def test_a_rider_that_tipped_its_seesaw_is_still_thrown_by_the_weight_in_the_story():
    played = Run(machine("seesaw 800 560; box 832 515; anvil 750 130", npc={"x": 170}), 4)
    assert [link.kind for link in played.machine.scored.story] == ["anvil", "seesaw", "box"]
