import json
import os
import shutil

import pytest
import vdf

from game.core.errors import CutawayError
from native.platforms import FOLDER, LINUX, MAC_APPLE, MAC_INTEL, WINDOWS
from steam.depots import stage
from steam.sdk import LIBRARIES, Sdk

MAC_PROGRAM = "Cutaway.app/Contents/MacOS/Cutaway"


@pytest.fixture
def dist(tmp_path):
    """Small archives, laid out as the real ones are."""
    programs = {LINUX: "cutaway", WINDOWS: "Cutaway.exe", MAC_INTEL: MAC_PROGRAM, MAC_APPLE: MAC_PROGRAM}
    for platform, name in programs.items():
        program = tmp_path / platform.name / FOLDER / name
        program.parent.mkdir(parents=True)
        program.write_text(platform.name)
        program.chmod(0o755)
        shutil.make_archive(tmp_path / "dist" / platform.stem, platform.formats[0], tmp_path / platform.name)
    return tmp_path / "dist"


def uploads(script):
    """The files that SteamPipe would take from the scripts, by depot id."""
    app = vdf.loads(script.read_text())["AppBuild"]
    found = {}
    for depot_id, name in app["Depots"].items():
        depot = vdf.loads((script.parent / name).read_text())["DepotBuild"]
        assert (depot["DepotID"], depot["FileMapping"]["Recursive"]) == (depot_id, "1")
        folder = script.parent / app["ContentRoot"] / depot["FileMapping"]["LocalPath"].removesuffix("*")
        found[depot_id] = {str(path.relative_to(folder)): path for path in folder.rglob("*") if path.is_file()}
    return found


def test_the_scripts_lead_from_the_app_to_each_systems_program_with_its_executable_bit(dist):
    script = stage(dist, 480, [])
    assert vdf.loads(script.read_text())["AppBuild"]["AppID"] == "480"
    depots = uploads(script)
    assert {depot: {name: file.read_text() for name, file in files.items()} for depot, files in depots.items()} == {
        "481": {"Cutaway.exe": "windows-x86_64"},
        "482": {"cutaway": "linux-x86_64"},
        "483": {f"x86_64/{MAC_PROGRAM}": "macos-x86_64", f"arm64/{MAC_PROGRAM}": "macos-arm64"},
    }
    assert all(os.access(file, os.X_OK) for files in depots.values() for file in files.values())


def test_staging_again_with_other_ids_leaves_nothing_of_the_first_time(dist):
    stage(dist, 480, [])
    (dist / "steam/content/linux/stale").touch()
    script = stage(dist, 500, [7, 8, 9])
    assert list(uploads(script)["8"]) == ["cutaway"]
    assert len(list(script.parent.iterdir())) == 4


@pytest.mark.parametrize("depot_ids", [[481], [481, 481, 482], [480, 481, 482], [1, 2, 3, 4]])
def test_depots_need_an_id_each(dist, depot_ids):
    with pytest.raises(CutawayError, match="windows, linux, macos"):
        stage(dist, 480, depot_ids)


def test_a_missing_archive_is_named_and_nothing_is_staged(dist):
    (dist / MAC_APPLE.archives[0]).unlink()
    with pytest.raises(CutawayError, match=r"macos-arm64\.zip; run `make dist`"):
        stage(dist, 480, [])
    assert not (dist / "steam").exists()


@pytest.fixture
def sdk_folder(tmp_path):
    """Laid out as Valve's archive is, with headers that declare nothing."""
    nothing = {name: [] for name in ("typedefs", "structs", "callback_structs", "enums")}
    files = {f"redistributable_bin/{name}": system for system, name in LIBRARIES.items()}
    for name, text in {**files, "public/steam/steam_api.json": json.dumps(nothing)}.items():
        (tmp_path / "valve/sdk" / name).parent.mkdir(parents=True)
        (tmp_path / "valve/sdk" / name).write_text(text)
    return tmp_path / "valve"


def test_each_depot_gets_its_steam_library_beside_the_program(dist, sdk_folder):
    depots = uploads(stage(dist, 480, [], Sdk(sdk_folder)))
    assert {name: file.read_text() for files in depots.values() for name, file in files.items() if "steam" in name} == {
        "steam_api64.dll": "windows",
        "libsteam_api.so": "linux",
        "x86_64/libsteam_api.dylib": "macos",
        "arm64/libsteam_api.dylib": "macos",
    }


def test_a_folder_that_is_no_sdk_is_refused(sdk_folder):
    (sdk_folder / "sdk/redistributable_bin" / LIBRARIES["macos"]).unlink()
    with pytest.raises(CutawayError, match=r"has no redistributable_bin/osx/libsteam_api\.dylib"):
        Sdk(sdk_folder / "sdk")


def test_an_sdk_that_declares_a_call_otherwise_is_refused_by_name(sdk_folder):
    (sdk_folder / "sdk/public/steam/steam_api_flat.h").write_text(
        "S_API bool SteamAPI_ISteamUserStats_StoreStats( ISteamUserStats* self );\n"
        "S_API bool SteamAPI_ISteamUserStats_SetAchievement( ISteamUserStats* self, int number );\n"
    )
    with pytest.raises(CutawayError, match="SetAchievement") as refusal:
        Sdk(sdk_folder).check()
    assert "StoreStats" not in str(refusal.value)
