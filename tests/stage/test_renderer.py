"""Both of the renderer's paths draw the same picture, with and without whole-screen passes."""

import numpy as np
import pytest

from game.core.storage import Storage
from game.shell.app import App
from game.shell.scenes import reach, scenes
from game.stage.colours import RED
from game.stage.geometry import PAGE, Rect
from game.stage.render.canvas import Canvas
from game.stage.software.layer_cache import SETTLING_FRAMES

SWAP = """#version 150
uniform sampler2D p3d_Texture0;
in vec2 v_uv;
out vec4 o_colour;
void main() { o_colour = vec4(texture(p3d_Texture0, v_uv).gbr, 1.0); }
"""


def pixels(stage):
    return np.asarray(stage.screenshot()).astype(int)


@pytest.mark.parametrize("name", scenes())
def test_every_scene_looks_the_same_on_the_gpu_path_and_on_the_software_path(stage, home, name):
    stage.renderer.reset("gpu")
    reach(App(stage, Storage(home)), scenes()[name])
    plain = pixels(stage)
    assert stage.renderer.shortcuts is None
    assert plain.std() > 20
    stage.renderer.reset("software")
    for _ in range(SETTLING_FRAMES + 4):
        stage.frame(0)
    assert stage.renderer.shortcuts is not None
    assert (np.abs(pixels(stage) - plain).max(axis=2) > 12).mean() < 0.001
    assert not stage.context.shaders.faults


@pytest.mark.parametrize("path", ["gpu", "software"])
@pytest.mark.parametrize("margin", [0, 320])
def test_each_pass_reads_the_one_before_and_the_overlay_is_drawn_after_them(stage, artist, path, margin):
    artist.save("shaders/swap.frag", SWAP)
    stage.renderer.reset(path)
    stage.set_margin(margin, 0)
    stage.screen.root.fill(PAGE._replace(bottom=360).corners, "#ff8000")
    Canvas(stage.overlay).fill(Rect(0, 100, 100, 200).corners, RED)
    plain = pixels(stage)
    for passes, colour in ((["swap"], [128, 0, 255]), (["swap", "swap"], [0, 255, 128]), ([], [255, 128, 0])):
        stage.renderer.set_passes(passes)
        for _ in range(4):
            shown = pixels(stage)
            assert shown[200, 500].tolist() == colour
            assert shown[600, 500].tolist() != colour
            assert shown[170, 20].tolist() == plain[170, 20].tolist()


def test_with_no_pass_there_is_no_buffer_and_no_extra_draw(stage, artist):
    def work():
        stage.frame(0)
        return stage.window.get_engine().get_num_windows(), stage.root.node.find_all_matches(
            "**/+GeomNode"
        ).get_num_paths()

    artist.save("shaders/swap.frag", SWAP)
    windows, draws = work()
    stage.renderer.set_passes(["swap"])
    assert work() == (windows + 1, draws + 1)
    stage.renderer.set_passes([])
    assert work() == (windows, draws)
