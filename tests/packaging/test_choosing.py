"""What `make dist` does before any work starts."""

import pytest

from game.core.errors import CutawayError
from native.build import build
from native.platforms import LINUX, MAC_APPLE, MAC_INTEL, WINDOWS, chosen


def test_platforms_go_by_system_or_by_full_name():
    assert chosen([]) == [LINUX, WINDOWS, MAC_INTEL, MAC_APPLE]
    assert chosen(["linux"]) == [LINUX]
    assert chosen(["macOS,linux"]) == [LINUX, MAC_INTEL, MAC_APPLE]
    assert chosen(["macos-arm64"]) == [MAC_APPLE]


def test_an_unknown_platform_is_refused_with_the_choices():
    with pytest.raises(CutawayError, match='"amiga" is not one of linux, windows, macos'):
        chosen(["linux", "amiga"])


def test_every_missing_tool_is_named_before_anything_is_built(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CutawayError, match=r"makensis .* and micromamba"):
        build([LINUX, WINDOWS], tmp_path / "build", tmp_path / "dist")
    assert list(tmp_path.iterdir()) == []
