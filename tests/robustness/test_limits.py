"""What lies beyond a limit in docs/files.md is refused by name."""

import json

import pytest

from game import catalog
from game.core import share_codes
from game.core.errors import FileError
from game.core.files import read_document
from game.doomberg.play.library.shared_item import parcels_in_text
from game.stage.shaders.source import read_shader
from game.stage.shaders.uniforms import uniforms_in
from tests.samples.first_release import HOME, MADE

REPLAY = HOME / "replays" / "last-bridge.json"


@pytest.mark.parametrize(
    ("sample", "change", "cause"),
    [
        (MADE / "drawing.json", {"stroke": [[1, 2]] * 50_001}, "stroke: .* <= 50000"),
        (MADE / "drawing.json", {"junk": [0] * 500_001}, "more than 500,000 values"),
        (MADE / "drawing.json", dict.fromkeys(map(str, range(10_001))), "more than 10,000 keys"),
        (MADE / "drawing.json", {"\ud800": 1}, "half of a Unicode character"),
        (MADE / "level.toml", {"floors": "\n" * 20_001}, "floors: .* <= 20000"),
        (MADE / "level.toml", {"building": "x\n" * 10_000}, r"building: [^\n]{1,400}$"),
        (MADE / "browser-storage.json", {f"doomberg_{n}": "" for n in range(200)}, "201 saves, and the most is 200"),
        (REPLAY, {"commands": [{}] * 50_001}, "commands: .* <= 50000"),
        (REPLAY, {"ticks": 864_001}, "ticks: .* <= 864000"),
    ],
)
def test_a_file_beyond_a_limit_is_refused(sample, change, cause, tmp_path):
    (tmp_path / "big.json").write_text(json.dumps({**read_document(sample).data, **change}))
    with pytest.raises(FileError, match=cause):
        catalog.open_round(tmp_path / "big.json")


@pytest.mark.parametrize(("piece", "cause"), [("a.", "nested more than 32"), ("# a\n", "longer than 131,072")])
def test_toml_that_would_be_slow_to_parse_is_refused(piece, cause, tmp_path):
    (tmp_path / "big.toml").write_text(piece * 40_000 + "a = 1")
    with pytest.raises(FileError, match=cause):
        read_document(tmp_path / "big.toml")


def test_a_share_code_may_neither_be_huge_nor_inflate_to_something_huge():
    with pytest.raises(FileError, match="longer than 200,000"):
        parcels_in_text("DOOM1-" + "A" * 200_000)
    with pytest.raises(FileError, match="more than any design could"):
        parcels_in_text(share_codes.sealed("DOOM", 1, {"n": "a" * 70_000, "p": []}))


@pytest.mark.parametrize(
    ("line", "times", "cause"),
    [("/**/" * 400, 200, "500000 characters"), ("", 11_000, "20000 lines"), ("uniform int u;", 101, "200 uniforms")],
    ids=["characters", "lines", "uniforms"],
)
def test_a_shader_is_measured_with_all_that_it_includes(line, times, cause, tmp_path):
    (tmp_path / "big.frag").write_text('#version 150\n#include "a.glsl"\n#include "b.glsl"\n')
    for name in ("a.glsl", "b.glsl"):
        (tmp_path / name).write_text(f"{line}\n" * times)
    with pytest.raises(FileError, match=cause):
        list(uniforms_in(read_shader("big.frag", (), tmp_path.joinpath)))
