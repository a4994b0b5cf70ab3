"""The DLLs that Panda3D's Windows build lacks, and the installer."""

import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from game import __version__
from native import CHECKOUT, PACKAGING

# pymunk and numpy link the first and the last. The two halves of the C runtime must be of one version.
_RUNTIME_DLLS = ("python3.dll", "vcruntime140.dll", "vcruntime140_1.dll")


def windows_python(build_dir: Path) -> Path:
    """conda-forge's Windows Python of our own version, fetched once."""
    version = "{}.{}".format(*sys.version_info)
    prefix = build_dir / f"windows-python-{version}"
    if not all((prefix / name).exists() for name in _RUNTIME_DLLS):
        create = ["micromamba", "create", "--yes", "--quiet", f"--prefix={prefix}", "--platform=win-64"]
        subprocess.run([*create, "--override-channels", "--channel=conda-forge", f"python={version}"], check=True)
    return prefix


def add_runtime(folder: Path, build_dir: Path) -> None:
    for file in list(folder.iterdir()):
        if file.name.lower() in _RUNTIME_DLLS:
            file.unlink()
    for name in _RUNTIME_DLLS:
        shutil.copyfile(windows_python(build_dir) / name, folder / name)


def make_installer(folder: Path, installer: Path) -> None:
    """The uninstaller lists what was installed, so that it spares whatever else a player keeps in that folder."""
    removals = folder.parent / "uninstall.nsh"
    steps = [
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(path.relative_to(folder))}"\n'
        for path in sorted(folder.rglob("*"), reverse=True)
    ]
    removals.write_text("".join(steps), encoding="utf-8")
    values = {
        "VERSION": __version__,
        "FOLDER": folder,
        "INSTALLER": installer,
        "REMOVALS": removals,
        "ICON": CHECKOUT / "assets" / "icon.ico",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "installer.nsi"], check=True)
