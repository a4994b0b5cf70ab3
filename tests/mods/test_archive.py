"""A zip comes from a stranger."""

import io
import stat
import struct
import zipfile

import pytest

from game.core.errors import FileError
from game.core.mods import archive
from game.core.mods.contents import MOST_FILES, names_in, warnings_about
from game.core.paths import data_path
from tests.mods.making import RED, folder_of, zipped


def refusal(path):
    """Nothing may be left of it, anywhere."""
    with pytest.raises(FileError) as error:
        archive.unpack(path, path.parent / "deep/down/mod")
    assert [each for each in path.parent.rglob("*") if not each.is_dir()] == [path]
    return error.value.cause


def claim_size(path, size):
    """Rewrites what the zip's list says of its last file."""
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, size)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("name", ["../out.frag", "shaders/../../out.frag", "..\\out.frag", "C:out.frag", "{here}/out"])
def test_a_name_that_climbs_out_is_refused(tmp_path, name):
    path = zipped(tmp_path / "mod.zip", {"shaders/post.frag": RED, name.format(here=tmp_path): "x"})
    assert "outside" in refusal(path)


@pytest.mark.parametrize("name", ["shaders/nul.frag", "shaders/.. /x", "shaders/a?.frag", "shaders/" + "a/" * 20 + "x"])
def test_a_name_that_windows_would_misread_is_refused_or_left_out(tmp_path, name):
    path = zipped(tmp_path / "mod.zip", {"shaders/post.frag": RED, name: "x"})
    if ".. " in name:
        archive.unpack(path, tmp_path / "mod")
        assert [each.name for each in (tmp_path / "mod").rglob("*")] == ["shaders", "post.frag"]
    else:
        assert "every system" in refusal(path)


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("shaders")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "link" in refusal(zipped(tmp_path / "mod.zip", {link: str(tmp_path), "shaders/post.frag": RED}))


@pytest.mark.parametrize(("claimed", "cause"), [(archive.LARGEST_MOD_BYTES + 1, "256 MB"), (10, "not a whole zip")])
def test_a_zip_that_inflates_hugely_is_refused_whether_it_says_so_or_lies(tmp_path, claimed, cause):
    assert cause in refusal(claim_size(zipped(tmp_path / "mod.zip", {"assets/a.png": bytes(2_000_000)}), claimed))


def test_too_many_files_are_refused(tmp_path):
    assert "10,000" in refusal(zipped(tmp_path / "mod.zip", {f"shaders/{n}": "" for n in range(MOST_FILES + 1)}))


def test_half_a_zip_and_a_zip_of_something_else_are_refused(tmp_path):
    path = zipped(tmp_path / "mod.zip", {"holiday.jpg": RED})
    assert "holds no mod" in refusal(path)
    path.write_bytes(path.read_bytes()[:60])
    assert "not a whole zip" in refusal(path)


def test_a_mod_zipped_in_its_folder_on_a_mac_unpacks_clean(tmp_path):
    files = {"Mine/shaders/post.frag": RED, "__MACOSX/Mine/._post.frag": "", "Mine/.DS_Store": ""}
    archive.unpack(zipped(tmp_path / "mod.zip", files), tmp_path / "mod")
    assert names_in(tmp_path / "mod") == ["shaders/post.frag"]


def test_packing_leaves_out_copies_of_ours_and_what_is_not_data(tmp_path):
    ours = data_path("shaders/water.frag").read_bytes()
    files = {"shaders/post.frag": RED, "shaders/water.frag": ours, "diary.txt": "", "shaders/a.py": "", "LICENSE": ""}
    packed = zipfile.ZipFile(io.BytesIO(archive.pack(folder_of(tmp_path, files))))
    assert packed.namelist() == ["LICENSE", "shaders/post.frag"]


def test_a_file_that_nothing_reads_is_told_the_nearest_name(tmp_path):
    folder_of(tmp_path, {"shaders/bruce/watter.frag": RED, "post.frag": RED, "shaders/bridge/post.frag": RED})
    assert warnings_about(tmp_path) == [
        "Nothing reads post.frag. Did you mean shaders/post.frag?",
        "Nothing reads shaders/bruce/watter.frag. Did you mean shaders/bruce/water.frag?",
    ]
