"""Installed by pip, far from the checkout. The big libraries are borrowed from this environment to save time."""

import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from game import catalog
from game.core.paths import SHIPPED_FOLDERS
from native import CHECKOUT
from tests.packaging.copies import AWKWARD_NAME, QUICKLY, data_in, line_from_source, lines_of, output_of, replays
from tests.sampling import count


def from_a_wheel(scratch):
    output_of([sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch, CHECKOUT])
    return next(scratch.glob("*.whl"))


def from_a_git_url(scratch):
    """A repository of its own, so that uncommitted work is tested too."""
    repository = scratch / "cutaway.git"
    output_of(["git", "init", "--bare", repository])
    output_of(["git", "-C", repository, "config", "core.compression", "0"])  # the art and music are packed already
    git = ["git", f"--git-dir={repository}", f"--work-tree={CHECKOUT}", "-c", "user.name=T", "-c", "user.email=t@t"]
    output_of([*git, "add", "pyproject.toml", "README.md", ".gitignore", "game", *SHIPPED_FOLDERS], cwd=CHECKOUT)
    output_of([*git, "commit", "--no-gpg-sign", "--message", "Snapshot"], cwd=CHECKOUT)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize(("source", "games"), [(from_a_wheel, 3), (from_a_git_url, count(1, 3))])
def test_cutaway_plays_with_all_its_data(tmp_path, desktop, home, source, games):
    place = tmp_path / AWKWARD_NAME
    venv.create(place, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": place}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [place / "bin/python", "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
    output_of([*pip, "--ignore-installed", "--no-compile", source(tmp_path)], cwd=tmp_path)

    away = {"cwd": tmp_path, "env": {"DISPLAY": desktop.display, "CUTAWAY_HOME": home}}
    where = "from game.core.paths import shipped_root; print(shipped_root())"
    data = Path(output_of([place / "bin/python", "-c", where], **away).strip())
    assert data.is_relative_to(place)
    assert data_in(data) == data_in(CHECKOUT)
    for game in list(catalog.GAMES)[:games]:
        file = replays(game)[0]
        output = output_of([place / "bin/cutaway", "play", data / file, *QUICKLY], **away)
        assert lines_of(output) == [line_from_source(file)]
