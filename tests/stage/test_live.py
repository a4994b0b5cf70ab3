import io
import subprocess

import pytest
from PIL import Image

from game import catalog
from game.core.paths import data_path
from game.lab.starter import fill
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect
from game.stage.screen import Screen
from tests.artist import differ, line_of
from tests.desktop import CUTAWAY

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
MINE = "shaders/mine.frag"


def shader(colour="vec4(1, 0, 0, 1)", top=""):
    return f"#version 150\n{top}\nout vec4 o_colour;\nvoid main() {{\n    o_colour = {colour};\n}}\n"


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def pixel(artist, stage):
    """The colour of a square that the artist's own red shader is drawing."""
    artist.save(MINE, shader())
    stage.screen.root.fill(Rect(0, 0, 100, 100).corners, effect=Effect("mine"))
    artist.go_live()
    return lambda: stage.screenshot().getpixel((50, 50))


def test_each_save_shows_however_the_editor_writes_it(artist, pixel):
    artist.save(MINE, shader("vec4(0, 1, 0, 1)").replace("\n", "\r\n").encode("utf-8-sig"))
    assert pixel() == GREEN
    blue = shader("vec4(0, 0, 1, 1)")
    for written in (0, 40):
        artist.save(MINE, blue[:written])
        assert pixel() == GREEN
    artist.save(MINE, blue)
    assert (pixel(), artist.faults) == (BLUE, [])


@pytest.mark.parametrize(
    ("broken", "place"),
    [
        (shader("nope"), "line 5"),
        (shader("vec4(v_nothing)", "in float v_nothing;"), "line 2"),
        (shader("v_page", "in vec4 v_page;"), "line 2"),
        (shader("vec4(p3d_Nothing)", "uniform float p3d_Nothing;"), "line 2"),
        (shader("u_unset[0]", "uniform mat4 u_unset;"), "line 2"),
        (shader("vec4(unwritten())", "float unwritten();"), "line 2"),
        (shader("texture(u_it, vec2(0))", "uniform sampler2D u_it;  // picture gone.png"), "line 2"),
    ],
    ids=["typo", "varying", "varying's type", "p3d_ name", "unset uniform", "no body", "no picture"],
)
def test_a_broken_shader_leaves_the_last_good_one_and_is_reported_each_time(artist, pixel, capsys, broken, place):
    for _ in range(2):
        artist.save(MINE, broken)
        assert (pixel(), artist.faults) == (RED, [(MINE, place)])
        assert capsys.readouterr().err.count(f"cutaway: {artist.folder / MINE}: {place}: ") == 1
        artist.save(MINE, shader())
        assert (pixel(), artist.faults) == (RED, [])


def test_an_input_that_fails_only_when_drawn_brings_the_last_good_shader_back(artist, pixel, stage):
    artist.save(MINE, shader("texture(u_time, vec2(0))", "uniform sampler2D u_time;"))
    stage.frame(0)
    assert (pixel(), artist.faults) == (RED, [(MINE, "line 2")])


def test_a_varying_that_the_vertex_shader_stops_writing_is_reported_there(artist, pixel):
    artist.save(MINE, shader("vec4(1, 0, 0, 1) + 1e-9 * v_uv.x", "in vec2 v_uv;"))
    artist.edit("shaders/fill.vert", "v_uv = p3d_Vertex.zw;", "")
    assert pixel() == RED
    assert artist.faults == [("shaders/fill.vert", line_of(artist.read("shaders/fill.vert"), "v_uv"))]


def test_includes_reload_and_their_faults_and_cycles_are_placed_inside_them(artist, pixel):
    artist.save(MINE, shader("TINT", '#include "include/tint.glsl"'))
    assert artist.faults == [(MINE, "line 2")]
    artist.save("shaders/include/tint.glsl", "const vec4 TINT = vec4(0, 1, 0, 1);")
    assert (pixel(), artist.faults) == (GREEN, [])
    for broken in ("\n\nconst vec4 TINT = nope;", '\n\n#include "mine.frag"'):
        artist.save("shaders/include/tint.glsl", broken)
        assert (pixel(), artist.faults) == (GREEN, [("shaders/include/tint.glsl", "line 3")])


def test_a_mistake_in_a_helper_that_nothing_calls_is_still_reported(artist, pixel):
    artist.save("shaders/include/spare.glsl", "float spare() { return 1.0; }")
    artist.save(MINE, shader(top='#include "include/spare.glsl"'))
    artist.save("shaders/include/spare.glsl", "float spare() { return nope; }")
    assert (pixel(), artist.faults) == (RED, [("shaders/include/spare.glsl", "line 1")])


def test_an_include_that_many_shaders_share_shows_in_one_of_them_first_and_in_all_a_frame_later(artist, stage):
    root = stage.screen.root
    Baked(root, lambda canvas, area: canvas.patch(*area.centre, 200, 200, "#ff0000"), Rect(400, 0, 500, 100))
    for top in (0, 200):
        Canvas(root).fill(Rect(0, top, 100, top + 100).corners, "#ff0000")
    Canvas(root).patch(250, 50, 100, 100, "#ff0000")
    artist.go_live()

    def blues():
        picture = stage.screenshot()
        return [picture.getpixel((x, 50))[2] > 200 for x in (50, 250, 450)]

    assert blues() == [False, False, False]
    name = "shaders/include/colour.glsl"
    (artist.folder / name).write_text(artist.read(name).replace("vec4(colour, 1.0)", "vec4(colour.bgr, 1.0)"))
    first = next(seen for seen in (blues() for _ in range(10_000)) if any(seen))
    assert (first, blues()) == ([True, False, False], [True, True, True])


def test_the_note_shows_until_the_file_is_mended_even_if_lettering_is_what_broke(artist, pixel, stage):
    artist.save("shaders/text.frag", shader("vec4(0)"))
    clear = stage.screenshot()
    artist.save(MINE, shader("nope"))
    note = stage.screenshot().crop((260, 530, 1020, 680))
    assert sum(pixels for pixels, (red, _, _) in note.getcolors(1 << 24) if red < 80) > 300  # ink
    artist.save(MINE, shader())
    assert not differ(stage.screenshot(), clear)


def test_new_uniforms_start_at_their_initialisers_or_zero(artist, pixel):
    top = "uniform float u_a; uniform int u_b = 1; uniform bool u_c = true; uniform vec2 u_d[2]; uniform sampler2D u_e;"
    artist.save(MINE, shader("vec4(u_a, u_b, u_d[1].y, u_c) + texture(u_e, vec2(0))", top))
    assert (pixel(), artist.faults) == (GREEN, [])


def test_a_slider_on_an_input_that_the_game_sets_does_not_hold_it_still(artist, stage):
    artist.save(MINE, shader("vec4(0, u_level, 0, 1)", "uniform float u_level = 0.0;  // range 0 1"))
    stage.screen.root.fill(Rect(0, 0, 100, 100).corners, effect=Effect("mine", {"u_level": 1.0}))
    assert stage.screenshot().getpixel((50, 50)) == GREEN


def test_a_value_shows_at_its_start_away_from_it_and_back_again(artist, pixel, stage):
    artist.save(MINE, shader("vec4(u_tint, 1)", "uniform vec3 u_tint = vec3(0.0, 1.0, 0.0);  // colour"))
    shaders = stage.context.shaders
    (tint,) = shaders.program("fill", "mine").version.build.uniforms
    seen = [pixel()]
    for value in ((0.0, 0.0, 1.0), tint.start):
        shaders.set_values(shaders.values.changed(tint, value))
        seen.append(pixel())
    assert seen == [GREEN, BLUE, GREEN]


def test_an_annotated_sampler_loads_its_picture_and_follows_it(artist, pixel):
    artist.save("shaders/grain.png", png(GREEN))
    artist.save(MINE, shader("texture(u_grain, vec2(7.5))", "uniform sampler2D u_grain;  // picture grain.png"))
    assert pixel() == GREEN
    artist.save("shaders/grain.png", png(BLUE)[:40])
    assert (pixel(), artist.faults) == (GREEN, [("shaders/grain.png", "")])
    artist.save("shaders/grain.png", png(BLUE))
    assert (pixel(), artist.faults) == (BLUE, [])


def test_a_saved_model_or_sheet_replaces_the_one_in_view_and_a_cut_one_does_not(artist, stage):
    class Still(Screen):
        def reload(self):
            self.root.clear()
            self.root.model("bruce/mop", 100, 150)
            self.root.sprite("ui/star", 300, 150)

    stage.screens.show(lambda: Still(stage))
    stage.screen.reload()
    artist.go_live()
    faded = io.BytesIO()
    Image.open(data_path("assets/sprites/ui.png")).convert("LA").save(faded, "PNG")
    edits = {"models/bruce/mop.glb": data_path("models/bruce/wrench.glb").read_bytes()}
    for name, content in {**edits, "assets/sprites/ui.png": faded.getvalue()}.items():
        before = stage.screenshot().crop((0, 0, 400, 300))
        artist.save(name, content[: len(content) // 2])
        assert not differ(stage.screenshot().crop((0, 0, 400, 300)), before)
        assert artist.faults == [(name, "")]
        artist.save(name, content)
        assert differ(stage.screenshot().crop((0, 0, 400, 300)), before)
        assert artist.faults == []


def test_a_shader_keeps_the_round_a_level_restarts_it_and_a_broken_level_is_survived(artist, player):
    level = "levels/bruce/shifts/granny-1.toml"
    artist.go_live()
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    first = player.app.round
    artist.edit("shaders/paper.frag", "0.83", "0.5")
    assert player.app.round is first
    artist.edit(level, 'title = "', 'title = "My ')
    assert player.app.round.setup["level"]["title"] == "My " + first.setup["level"]["title"]
    artist.edit(level, 'title = "', "title = ")
    player.wait(0.2)
    assert [file for file, _ in artist.faults] == [level]
    assert player.app.round.setup["level"]["title"].startswith("My ")


def test_shot_draws_with_our_shader_in_place_of_a_broken_one_and_says_where_it_broke(tmp_path):
    fill(tmp_path)
    paper = tmp_path / "shaders" / "paper.frag"
    paper.write_text(paper.read_text().replace("float light =", "float light = nope +"))
    words = ["shot", "bridge-draw", "--at", "0", "--size", "320x180", "--data", tmp_path, "-o", tmp_path / "a.png"]
    done = subprocess.run([*CUTAWAY, *words], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith(f"cutaway: {paper}: {line_of(paper.read_text(), 'nope')}: ")
    assert done.stderr.count("\n") == 1
    assert min(Image.open(tmp_path / "a.png").getpixel((160, 60))) > 150  # paper, not a blank
