"""Panda3D's two setuptools commands, mended where they would leave a broken or a bare build."""

import hashlib
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from direct.dist.commands import bdist_apps, build_apps
from PIL import Image

from game import __version__
from game.cli import launcher
from game.core.paths import SHIPPED_FOLDERS
from native import CHECKOUT, PACKAGING, licences, loose_files, macos, modules, windows
from native.platforms import FOLDER, PLATFORMS, Platform

_REQUIREMENTS = CHECKOUT / "requirements.txt"
_ICON = CHECKOUT / "assets" / "icon.png"
_ICON_SIDES_PX = (16, 32, 48, 128, 256)
_GZIP_LEVEL = 6  # Panda3D's 9 takes several times as long, for next to nothing
_BY_TAG = {platform.tag: platform for platform in PLATFORMS.values()}


def freezer_options(platform: Platform) -> dict[str, Any]:
    return {
        "platforms": [platform.tag],
        "gui_apps": {platform.window_program: "launcher.py"} if platform.window_program else {},
        "console_apps": {platform.console_program: "launcher.py"} if platform.console_program else {},
        "include_modules": {"*": modules.needed()},
        "exclude_modules": {"*": [*modules.UNUSED, loose_files.REPLACEABLE_PACKAGE]},
        "plugins": ["pandagl", "p3openal_audio", "p3headlessgl"],
        "requirements_path": str(_REQUIREMENTS),
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }


class FreezeCommand(build_apps):
    def finalize_options(self) -> None:
        with tempfile.TemporaryDirectory() as folder, Image.open(_ICON) as icon:
            self.icons = {"*": [f"{folder}/{side}.png" for side in _ICON_SIDES_PX]}
            for side, file in zip(_ICON_SIDES_PX, self.icons["*"], strict=True):
                icon.resize((side, side), Image.Resampling.LANCZOS).save(file)
            super().finalize_options()

    def download_wheels(self, tag: str) -> list[str]:
        """Takes wheels of any of the platform's tags, into a folder that no other set of pins has used."""
        pins = hashlib.sha256(_REQUIREMENTS.read_bytes() + sys.version.encode()).hexdigest()[:12]
        folder = Path(self.build_base, "wheels", f"{tag}-{pins}")
        if not (folder / "complete").exists():
            tags = [f"--platform={accepted}" for accepted in _BY_TAG[tag].wheel_tags]
            pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "download", "--only-binary=:all:"]
            subprocess.run([*pip, *tags, f"--dest={folder}", f"--requirement={_REQUIREMENTS}"], check=True)
            (folder / "complete").touch()
        return sorted(map(str, folder.glob("*.whl")))

    def build_runtimes(self, tag: str, use_wheels: bool) -> None:
        # The freezer searches sys.path, where it would find this machine's packages and freeze those in too.
        search_path, sys.path = sys.path, [str(CHECKOUT), sysconfig.get_path("stdlib"), *_extension_folders()]
        try:
            super().build_runtimes(tag, use_wheels)
        finally:
            sys.path = search_path
        self._furnish(_BY_TAG[tag], Path(self.build_base, tag))

    def _furnish(self, platform: Platform, folder: Path) -> None:
        data, wheels = folder, [Path(wheel) for wheel in self.download_wheels(platform.tag)]
        bundle = folder / f"{platform.window_program}.app"
        loose_files.add_sdl(wheels, platform, bundle / "Contents/Frameworks" if platform.system == "macos" else folder)
        if platform.system == "macos":
            data = macos.finish_bundle(bundle, platform, _ICON)
        elif platform.system == "windows":
            windows.add_runtime(folder, Path(self.build_base))
        else:
            beside_itself = ["sh", "-c", 'exec "$(dirname "$0")/cutaway"']
            (folder / launcher.ENTRY_FILE).write_text(launcher.entry(beside_itself, "%k", "cutaway"))
            (folder / launcher.ENTRY_FILE).chmod(0o755)
        for name in SHIPPED_FOLDERS:
            shutil.copytree(CHECKOUT / name, data / name)
        loose_files.add_replaceable_package(wheels, data)
        notices = licences.gather(wheels)
        read_me = (PACKAGING / "read-me.txt").read_text(encoding="utf-8").format(version=__version__)
        for place in {folder, data}:  # a Mac's bundle gets dragged out of its folder
            (place / licences.FILE).write_text(notices, encoding="utf-8")
            (place / "README.txt").write_text(read_me, encoding="utf-8")


def _extension_folders() -> list[str]:
    return [folder for folder in sys.path if Path(folder).name in ("lib-dynload", "DLLs")]


class ArchiveCommand(bdist_apps):
    """Names archives for players rather than for pip, and makes an installer of our own."""

    def _get_archive_basedir(self) -> str:
        return FOLDER

    def create_zip(self, basename: str, build_dir: str) -> None:
        super().create_zip(_platform_of(build_dir).stem, build_dir)

    def create_tarball(self, basename: str, build_dir: str, tar_compression: str) -> None:
        with tarfile.open(_platform_of(build_dir).archives[0], "w:gz", compresslevel=_GZIP_LEVEL) as archive:
            archive.add(build_dir, FOLDER, filter=_for_anyone)

    def create_nsis(self, basename: object, build_dir: str, is_64bit: bool) -> None:
        windows.make_installer(Path(build_dir), Path(self.dist_dir, _platform_of(build_dir).archives[-1]))


def _platform_of(build_dir: str) -> Platform:
    return _BY_TAG[Path(build_dir).name]


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
