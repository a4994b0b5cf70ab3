"""Unpacks the archives into one depot a system, and writes the scripts that `steamcmd +run_app_build` reads."""

import shutil
import tempfile
import zipfile
from pathlib import Path

import vdf

from game import __version__
from game.core.errors import CutawayError
from native.platforms import FOLDER, PLATFORMS, Platform
from steam.sdk import Sdk

SYSTEMS = ("windows", "linux", "macos")
"""In the order of their depot ids."""


def stage(dist_dir: Path, app_id: int, depot_ids: list[int], sdk: Sdk | None = None) -> Path:
    """Returns the app's script. Without `depot_ids`, they follow the app's id, as Steamworks hands them out."""
    depot_ids = depot_ids or [app_id + 1 + place for place in range(len(SYSTEMS))]
    if len(depot_ids) != len(SYSTEMS) or len({app_id, *depot_ids}) <= len(SYSTEMS):
        raise CutawayError(f"DEPOT_IDS: give a different id for each of {', '.join(SYSTEMS)}")
    archives = {platform: dist_dir / platform.archives[0] for platform in PLATFORMS.values()}
    if missing := [archive.name for archive in archives.values() if not archive.exists()]:
        raise CutawayError(f"{dist_dir} lacks {', '.join(missing)}; run `make dist` first")

    content, scripts = dist_dir / "steam" / "content", dist_dir / "steam" / "scripts"
    for folder in (content, scripts):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    for platform, archive in archives.items():
        _unpack(archive, content / place_of(platform))
        if sdk:
            shutil.copy(sdk.libraries[platform.system], content / place_of(platform))
    return _write_scripts(scripts, app_id, dict(zip(SYSTEMS, depot_ids, strict=True)))


def place_of(platform: Platform) -> str:
    """Steam chooses a depot by system and not by processor, so the two Mac builds share one, a folder each."""
    return platform.name.replace("-", "/") if platform.system == "macos" else platform.system


def _unpack(archive: Path, place: Path) -> None:
    place.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=place.parent) as scratch:
        if archive.suffix == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                for member in zipped.infolist():  # `extractall` would drop the executable bits
                    is_program = member.is_dir() or member.external_attr >> 16 & 0o100
                    Path(zipped.extract(member, scratch)).chmod(0o755 if is_program else 0o644)
        else:
            shutil.unpack_archive(archive, scratch)
        Path(scratch, FOLDER).rename(place)


def _write_scripts(folder: Path, app_id: int, depot_ids: dict[str, int]) -> Path:
    depots = {}
    for system, depot_id in depot_ids.items():
        mapping = {"LocalPath": f"{system}/*", "DepotPath": ".", "Recursive": "1"}
        depot = {"DepotBuild": {"DepotID": str(depot_id), "FileMapping": mapping}}
        depots[str(depot_id)] = f"depot_build_{depot_id}.vdf"
        (folder / depots[str(depot_id)]).write_text(vdf.dumps(depot, pretty=True))
    app = {
        "AppID": str(app_id),
        "Desc": f"Cutaway {__version__}",
        "ContentRoot": "../content/",
        "BuildOutput": "../output/",
        "Preview": "0",
        "Depots": depots,
    }
    script = folder / f"app_build_{app_id}.vdf"
    script.write_text(vdf.dumps({"AppBuild": app}, pretty=True))
    return script
