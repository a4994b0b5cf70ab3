"""Mesa forgives what Apple does not, so Khronos's reference compiler reads every shader too."""

import re
import subprocess

import pytest

from game.core.paths import data_files, shipped_root
from game.stage.shaders.source import read_shader
from game.stage.shaders.uniforms import uniforms_in

VERTICES = [path.name for path in data_files("shaders", "*.vert")]
FRAGMENTS = [path.name for path in data_files("shaders", "*.frag")]


def vertex_for(fragment):
    own = fragment.replace(".frag", ".vert").replace("text.", "sprite.")
    return own if own in VERTICES else "fill.vert"


@pytest.mark.parametrize("fragment", FRAGMENTS)
def test_every_program_compiles_and_links_in_glslang_with_and_without_its_defines(fragment, tmp_path):
    for defines in ((), ("SKINNED", "TEXTURED", "SEE_THROUGH", "IN_FRONT", "RIM")):
        names = (vertex_for(fragment), fragment)
        for name in names:
            (tmp_path / name).write_text(read_shader(name, defines).text)
        done = subprocess.run(["glslangValidator", "-l", *names], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
        assert "WARNING" not in done.stdout


def test_no_vertex_shader_escapes_that_check():
    assert set(map(vertex_for, FRAGMENTS)) == set(VERTICES)


@pytest.mark.parametrize("name", VERTICES + FRAGMENTS)
def test_every_shader_is_glsl_150_and_opens_by_saying_what_it_draws(name):
    version, summary = read_shader(name).lines[:2]
    assert version.code == "#version 150"
    assert summary.note


@pytest.mark.parametrize("fragment", FRAGMENTS)
def test_the_manual_lists_exactly_the_inputs_that_an_effect_has(fragment):
    manual = (shipped_root() / "docs" / "shaders.md").read_text()
    section = re.search(rf"^### `{fragment}`$(.*?)(?=^#|\Z)", manual, re.MULTILINE | re.DOTALL)
    assert section, f"docs/shaders.md has no section for {fragment}"
    assert set(re.findall(r"`(u_\w+)`", section[1])) == {uniform.name for uniform in uniforms_in(read_shader(fragment))}
