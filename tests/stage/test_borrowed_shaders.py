"""Shaders as other programs and libraries have them, the whole-screen pass, and shaders for one game."""

import io

import numpy as np
import pytest
from PIL import Image

from game import catalog
from game.core.errors import FileError
from game.stage.assets.textures import open_picture
from game.stage.geometry import PAGE, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.render_target import picture_of
from game.stage.render.runs import Effect
from game.stage.shaders.values import ShaderValues
from game.stage.widgets.dialog import Dialog

MINE, POST = "shaders/mine.frag", "shaders/post.frag"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def shader(colour, top=""):
    return f"#version 150\n{top}\nout vec4 o_colour;\nvoid main() {{\n    o_colour = {colour};\n}}\n"


def shadertoy(colour):
    return f"// © me\nvoid mainImage(out vec4 fragColor, in vec2 fragCoord)\n{{\n    fragColor = {colour};\n}}\n"


@pytest.fixture
def draw(artist, stage):
    """Covers the page with a shader, and gives the colour at a place."""
    artist.go_live()

    def save(text, at=(50, 50)):
        artist.save(MINE, text)
        stage.screen.root.clear()
        stage.screen.root.fill(PAGE.corners, effect=Effect("mine"))
        colour = stage.screenshot().getpixel(at)
        assert artist.faults == []
        return colour

    return save


GRADIENTS = {
    "shadertoy": shadertoy("vec4(fragCoord / iResolution.xy, 0, 0)"),
    "our own": shader("vec4(gl_FragCoord.xy / u_resolution, 0, 1)", "uniform vec2 u_resolution;"),
    "glslViewer": "#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution;\n"
    "void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, 0., 1.); }",
}


@pytest.mark.parametrize("kind", GRADIENTS)
def test_a_gradient_runs_from_the_bottom_left_as_it_does_elsewhere(draw, stage, kind):
    assert draw(GRADIENTS[kind], at=(320, 180)) == pytest.approx((64, 191, 0), abs=1)
    for _ in range(12):
        stage.frame(0)
    assert stage.screenshot().getpixel((960, 540)) == pytest.approx((191, 64, 0), abs=1)


def test_shadertoys_clocks_run(draw, stage):
    stage.set_time(0)
    draw(shadertoy("vec4(iTime, iTimeDelta * 10.0, float(iFrame) / 255.0, 1)"))
    for _ in range(10):
        stage.frame(0.05)

    assert picture_of(stage.window).getpixel((9, 9)) == pytest.approx((128, 128, 10), abs=1)


def test_the_pointer_reaches_both_kinds(draw, stage):
    stage.input.send(Pointer(Phase.PRESS, 200, 620))
    assert draw(shadertoy("vec4(iMouse.xy / 255.0, iMouse.z > 0.0, 1)")) == (200, 100, 255)
    stage.input.send(Pointer(Phase.RELEASE, 200, 620))
    stage.input.send(Pointer(Phase.MOVE, 30, 700))
    assert stage.screenshot().getpixel((9, 9)) == (200, 100, 0)
    assert draw(shader("vec4(u_mouse / 255.0, 0, 1)", "uniform vec2 u_mouse;")) == (30, 20, 0)


def test_a_uniform_of_the_artists_own_keeps_a_borrowed_name(draw):
    assert (
        draw(shader("vec4(u_mouse, u_resolution, 1)", "uniform vec2 u_mouse = vec2(0, 1); uniform float u_resolution;"))
        == GREEN
    )


def test_shadertoys_rarer_inputs_compile_and_a_mistake_keeps_its_own_line(draw, artist):
    rare = "iChannelResolution[1].x + iDate.w + iFrameRate + iChannelTime[0] + float(floatBitsToUint(iSampleRate))"
    assert draw(shadertoy(f"vec4({rare}, texture(iChannel2, fragCoord).rg, 1)")) == RED
    artist.save(MINE, shadertoy("nope"))
    assert artist.faults == [(MINE, "line 4")]


@pytest.mark.parametrize(
    "top",
    [
        '#ifdef NO\n#include "gone.glsl"\n#endif',
        '#if 0\nIt’s prose.\n#include "tint.glsl"\n#endif',
        '#define N (1 + \\\n 2)\n#if N > 3\n#include "gone.glsl"\n#elif N == 3\n#else\n#include "x"\n#endif',
        '#if defined(GL_ES) || __VERSION__ < 130\n#include "gone.glsl"\n#endif',
        '#define A\n#undef A\n#ifndef A\n#else\n#if 1\n#include "gone.glsl"\n#endif\n#endif',
        "#define KIND sampler2D\n#ifdef MAP\nuniform KIND MAP;\n#endif",
        "#if 0\nuniform mat4 TINT;\nuniform float a;  // range 1 0\n#endif",
    ],
)
def test_what_lies_in_a_dead_branch_counts_for_nothing(draw, artist, top):
    artist.save("shaders/tint.glsl", "const vec4 TINT = vec4(0, 1, 0, 1);")
    assert draw(shader("TINT", f'{top}\n#include "tint.glsl"')) == GREEN


def test_a_live_uniform_may_be_typed_by_a_macro_and_guarded_files_may_include_each_other(draw, artist):
    artist.save(
        "shaders/lib/a.glsl", '#include "b.glsl"\n#ifndef A\n#define A\nuniform KIND MAP = vec3(0, 0, 1);\n#endif'
    )
    artist.save("shaders/lib/b.glsl", '#include "a.glsl"\n#ifndef B\n#define B\n#define KIND vec3\n#endif')
    assert draw(shader("vec4(u_map, 1)", '#define MAP u_map\n#include "lib/a.glsl"')) == BLUE


def saved(picture, kind):
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("grey.png", saved(Image.fromarray(np.full((4, 4), 0x6464, np.uint16)), "PNG")),
        ("grey.JPG", saved(Image.new("L", (8, 8), 100), "JPEG")),
        ("grey.jpeg", saved(Image.new("CMYK", (8, 8), (0, 0, 0, 155)), "JPEG")),
    ],
    ids=["16 bits", "jpeg", "cmyk"],
)
def test_a_picture_keeps_its_greys(draw, artist, name, content):
    artist.save(f"shaders/{name}", content)
    colour = draw(shader("texture(u_it, vec2(0.5))", f"uniform sampler2D u_it;  // picture {name}"))
    assert colour == pytest.approx((100, 100, 100), abs=1)


def test_a_whole_picture_that_is_too_wide_is_told_the_limit(tmp_path):
    Image.new("L", (20_000, 2)).save(tmp_path / "wide.png")
    with pytest.raises(FileError, match="16,384 pixels a side"):
        open_picture(tmp_path / "wide.png")


INVERT = shadertoy("1.0 - texture(iChannel0, fragCoord / iResolution.xy)")


@pytest.mark.parametrize("path", ["gpu", "software"])
def test_post_frag_is_drawn_over_the_scene_and_under_menus_for_as_long_as_it_exists(artist, stage, path):
    stage.renderer.reset(path)
    artist.go_live()
    stage.screen.root.fill(Rect(0, 0, 100, 100).corners, "#ff0000")
    dialog = Dialog(stage.screen.root, 300, 300, dim=0)
    stage.skip(1)

    def colours():
        picture = [stage.screenshot() for _ in range(4)][-1]
        return picture.getpixel((50, 50)), picture.getpixel((640, 360))

    _, card = colours()
    artist.save(POST, shadertoy("nope"))
    assert (colours(), artist.faults) == ((RED, card), [(POST, "line 4")])
    artist.save(POST, INVERT)
    assert colours() == ((0, 255, 255), card)
    dialog.visible = False
    assert colours()[1] != card
    dialog.visible = True
    artist.save(POST, shadertoy("nope"))
    assert colours() == ((0, 255, 255), card)
    (artist.folder / POST).unlink()
    artist.look()
    assert (colours(), artist.faults) == ((RED, card), [])


def test_a_games_own_shaders_and_values_are_used_in_that_game_alone(artist, player, stage):
    artist.go_live()
    tinted = shader("vec4(u_tint, 1)", "uniform vec3 u_tint = vec3(1.0, 0.0, 0.0);  // colour")
    artist.save(POST, tinted)
    artist.save("shaders/bruce/post.frag", shader("vec4(0, 1, 0, 1)"))
    shaders = stage.context.shaders
    (tint,) = shaders.program("fill", "post").version.build.uniforms
    shaders.set_values(shaders.values.changed(tint, (0.0, 0.0, 1.0), "bridge"))
    shaders.save_values()
    assert ShaderValues.load([artist.folder / "shaders"]) == shaders.values

    def colour_in(game):
        player.app.open_game(catalog.GAMES[game]) if game else player.app.to_hub()
        return stage.screenshot().getpixel((3, 400))

    assert [colour_in(game) for game in ("bruce", "bridge", "", "bruce")] == [GREEN, BLUE, RED, GREEN]
    artist.save("shaders/bridge/post.frag", "broken")
    assert colour_in("bridge") not in (RED, GREEN, BLUE)
