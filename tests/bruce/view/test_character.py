import numpy as np
import pytest
from msgspec.structs import replace

from game.bruce.sim import events
from game.bruce.sim.commands import Tool
from game.bruce.sim.snapshot import Activity
from game.bruce.view.actor import Actor
from game.bruce.view.crew.figure import PlumberFigure
from game.stage.assets.models.rig import Puppet
from game.stage.render.canvas import Canvas
from tests.bruce.drawn import LINE, shift_from, wrench

FEET, TILE_PX, FRAME_S = (640, 500), 64, 1 / 30
LEAK = (4, 1)


@pytest.fixture
def figure(stage):
    return PlumberFigure(stage.screen.root)


def doing(activity, *, chaos=0.0, **bruce):
    snapshot = shift_from(LINE).snapshot()
    return replace(snapshot, chaos=chaos, plumbers=(replace(snapshot.bruce, activity=activity, **bruce),))


def watch(figure, snapshot, seconds=0.2):
    """The features that he shows in that time."""
    seen = set()
    for _ in range(round(seconds / FRAME_S)):
        figure.follow(snapshot, *FEET, TILE_PX, FRAME_S)
        seen |= figure.actor.features
    return seen


@pytest.mark.parametrize("activity", Activity)
@pytest.mark.parametrize(("who", "swimming"), [(0, False), (1, False), (1, True)])
def test_everything_that_a_plumber_does_has_a_clip_that_moves(stage, activity, who, swimming):
    figure = PlumberFigure(stage.screen.root, who)
    column, row = doing(activity).bruce.cell
    for target in ((column + 1, row), (column, row - 1), (column + 1, row + 3)):
        watch(figure, doing(activity, target=target, tool=Tool.PLUNGER, swimming=swimming), FRAME_S)
        rig, clip = figure.context.models[figure.actor.model].rig, figure.actor.puppet.clip
        assert np.abs(rig.pose(clip, 0) - rig.pose(clip, rig.duration(clip) / 4)).max() > 1


def test_he_stands_on_his_boots_well_over_two_tiles_tall(stage, figure):
    Canvas(stage.screen.root, order=-1).patch(640, 360, 1280, 720, "#ffffff")
    watch(figure, doing(Activity.IDLE))
    rows = np.nonzero((np.asarray(stage.screenshot()).sum(axis=2) < 300).any(axis=1))[0]
    assert rows.max() == pytest.approx(FEET[1], abs=3)
    assert rows.max() - rows.min() == pytest.approx(2.4 * TILE_PX, abs=5)


def test_the_wrench_on_a_live_pipe_is_a_blast_in_the_face_and_then_a_pointing_finger(figure):
    shift, clips = shift_from(LINE, {LEAK: "1"}), []
    for tick in range(8 * 60):
        figure.hear(shift.tick([] if tick else [wrench(LEAK)]))
        if tick % 6 == 0:
            figure.follow(shift.snapshot(), *FEET, TILE_PX, 0.1)
            clips.append(figure.actor.puppet.clip.partition("-")[0])
    assert [clip for clip in dict.fromkeys(clips) if clip != "hustle"][:3] == ["repair", "blasted", "point"]
    assert "puddle" in figure.actor.features


def test_he_gets_soggier_and_happier_as_the_shift_worsens(figure):
    early = watch(figure, doing(Activity.IDLE), 3)
    late = watch(figure, doing(Activity.IDLE, chaos=0.9, sogginess=0.9), 3)
    assert early == {"eyes-open", "eyes-shut", "mouth-grin", "beanie-dry"}
    assert late >= {"eyes-happy", "mouth-laugh", "beanie-soggy", "puddle", "mud"}


def test_the_apprentice_has_every_clip_and_joint_of_bruce_s(stage):
    for view in ("", "-behind", "-portrait"):
        his, hers = (stage.context.models[f"bruce/{name}{view}"].rig for name in ("plumber", "apprentice"))
        assert (set(his.clips), set(his.joints)) == (set(hers.clips), set(hers.joints))


def test_he_swims_in_a_snorkel_and_flippers_and_treads_water_while_he_waits(figure):
    assert "snorkel" not in watch(figure, doing(Activity.WALK))
    assert {"snorkel", "lead-leg-flipper"} <= watch(figure, doing(Activity.WALK, swimming=True))
    assert figure.actor.puppet.clip == "swim"
    watch(figure, doing(Activity.IDLE, swimming=True))
    assert figure.actor.puppet.clip == "tread"


def test_three_problems_at_once_is_the_moment_and_it_passes(figure):
    figure.hear([events.ThreeAtOnce()])
    assert "eyes-wide" in watch(figure, doing(Activity.WALK))
    watch(figure, doing(Activity.IDLE))
    assert figure.actor.puppet.clip == "moment"
    watch(figure, doing(Activity.IDLE), 2)
    assert figure.actor.puppet.clip == "idle"


@pytest.mark.parametrize("talking", [False, True])
def test_his_mouth_moves_only_while_he_talks(talking):
    bruce, mouths = Actor("bruce/plumber", Puppet("idle"), talking=talking), set()
    for _ in range(30):
        bruce.advance(FRAME_S)
        mouths |= {name for name in bruce.features if name.startswith("mouth")}
    assert (len(mouths) > 1) == talking


@pytest.mark.parametrize("activity", [Activity.IDLE, Activity.CLIMB])
def test_a_pale_rim_lifts_him_off_a_dark_wall(stage, figure, activity):
    Canvas(stage.screen.root, order=-1).patch(640, 360, 1280, 720, "#000080")
    watch(figure, doing(activity))
    picture = np.asarray(stage.screenshot().convert("RGB"), int)
    ink, wall, pale = (np.abs(picture - rgb).max(axis=2) < 9 for rgb in ((43, 36, 48), (0, 0, 128), (255, 246, 214)))
    beside_ink = np.any([np.roll(ink, step, axis) for step in (-2, 2) for axis in (0, 1)], axis=0)
    assert not (beside_ink & wall).any()
    assert (beside_ink & pale).sum() > 100
