import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.errors import FileError
from game.stage.shaders.compile import explain
from game.stage.shaders.source import read_shader
from game.stage.shaders.uniforms import uniforms_in
from tests.sampling import count

HEAD = "#version 150\n"


@pytest.fixture
def read(tmp_path):
    def read(main, **includes):
        for name, content in {"a.frag": main, **{f"{name}.glsl": text for name, text in includes.items()}}.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_shader("a.frag", find=lambda name: tmp_path / name)

    return read


def test_an_include_goes_in_once_and_its_lines_keep_their_own_file_and_number(read):
    source = read(HEAD + '#include "b.glsl"\n#include "b.glsl"\nlast', b="/* two\nlines */\ninner")
    assert [(line.code, line.file, line.number) for line in source.lines[1:] if line.code] == [
        ("inner", "b.glsl", 3),
        ("last", "a.frag", 4),
    ]


def test_an_include_inside_a_comment_is_not_followed(read):
    assert "include" not in read(HEAD + '// #include "no.glsl"\n/*\n#include "no.glsl"\n*/').text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_bom_and_other_newlines_change_nothing(read, encoding, newline):
    text = HEAD + "uniform float u_a = 2.0;  // range 0 3, “très” nice\nvoid main() {}\n"
    assert read(text.replace("\n", newline).encode(encoding)) == read(text)


@pytest.mark.parametrize(
    ("main", "message"),
    [
        (HEAD + '#include "b.glsl"', "c.glsl: line 2: include cycle: b.glsl includes c.glsl includes b.glsl"),
        (HEAD + '\n#include "gone.glsl"', "a.frag: line 3: there is no gone.glsl"),
        (HEAD + '#include "../b.glsl"', "a.frag: line 2: there is no ../b.glsl under shaders/"),
        (HEAD + "#include b.glsl", "a.frag: line 2: an include is written"),
        (HEAD + "\n/* open", "a.frag: line 3: this comment is never closed"),
        (HEAD + "float\u00a0a;", "a.frag: line 2: GLSL does not allow the character U+00A0"),
        (HEAD + "uniform float a;  // range 1 0", "a.frag: line 2: a range is written"),
        (HEAD + "uniform float a = sin(1.0);", "a.frag: line 2: a uniform's initialiser may hold only"),
        ("void main() {}", "a.frag: line 1: a shader must begin with #version"),
        ("\n", "a.frag: is empty"),
    ],
)
def test_a_fault_is_told_with_its_file_line_and_cause(read, main, message):
    with pytest.raises(FileError, match=re.escape(message)):
        list(uniforms_in(read(main, b='#include "c.glsl"', c='\n#include "b.glsl"')))


@pytest.mark.parametrize(
    ("declaration", "start"),
    [
        ("uniform float a;", (0,)),
        ("uniform float a = -1.5e-1f;", (-0.15,)),
        ("uniform vec3 a = vec3(0.5);", (0.5, 0.5, 0.5)),
        ("uniform vec3 a = vec3(255, 51, 0) / 255.0;", (1, 0.2, 0)),
        ("const vec2 C = vec2(1, 2);\nuniform vec4 a = vec4(C, C * 2.0);", (1, 2, 2, 4)),
        ("uniform bool a = true;", (1,)),
        ("uniform float b = 1.0,\n a = 2.0;", (2,)),
        ("#define N 3\nuniform float a[N] = float[](1.0, 2.0, 3.0);", (1, 2, 3)),
        ("uniform vec2 a[2];", (0, 0, 0, 0)),
    ],
)
def test_a_uniform_starts_at_its_initialiser_or_zero(read, declaration, start):
    assert {uniform.name: uniform.start for uniform in uniforms_in(read(HEAD + declaration))}["a"] == start


def test_comments_ask_for_controls(read):
    lines = ("float a; // range -1 2.5", "vec3 b; // Color", "sampler2D c; // picture my grain.png", "float d; // so")
    a, b, c, d = uniforms_in(read(HEAD + "".join(f"uniform {line}\n" for line in lines)))
    assert (a.limits, b.colour, c.picture, d.adjustable) == ((-1, 2.5), True, "my grain.png", False)


@pytest.mark.parametrize("file", ["0", "created-shader"])
@pytest.mark.parametrize(
    "said",
    [
        "{0}:2(1): warning: unused\n{0}:3(7): error: oops here",  # Mesa
        "{0}:3(1): preprocessor error: oops here",
        "{0}(2) : warning C7050: unused\n{0}(3) : error C1008: oops here",  # NVIDIA
        "WARNING: {0}:2: unused\nERROR: {0}:3: oops here",  # AMD, Intel and Apple
    ],
)
def test_each_drivers_message_leads_to_the_line_inside_the_include(read, file, said):
    vertex, fragment = read(HEAD + "a\nb\nc"), read(HEAD + '\n#include "b.glsl"\nafter', b="oops")
    for stage, place in (("fragment", "b.glsl: line 1"), ("vertex", "a.frag: line 3")):
        log = f":display:gsg:glgsg(error): An error occurred while compiling GLSL {stage} shader created-shader:\n"
        assert str(explain(log + said.format(file), vertex, fragment)).endswith(f"{place}: oops here")


PIECES = (
    *("\n", " ", "//", "/*", "*/", "#include", '"a.frag"', '"b.glsl"', '"', "uniform ", "float ", "vec3", "sampler2D "),
    *("a", "=", ";", ",", "(", ")", "[", "]", "1e999", "0", "/", "-", "range ", "picture ", "const float a=a;", "\0"),
)


@settings(max_examples=count(150, 20_000))
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_is_read_or_refused_in_one_line(tmp_path, pieces):
    for name in ("a.frag", "b.glsl"):
        (tmp_path / name).write_text(HEAD + "uniform float a=" + "".join(pieces))
    with contextlib.suppress(FileError):
        source = read_shader("a.frag", find=lambda name: tmp_path / name)
        assert all(abs(number) < 2**31 for uniform in uniforms_in(source) for number in uniform.start)
