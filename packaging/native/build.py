"""`make dist`: checks for tools, runs `bdist_apps` once a platform, and checks what comes out."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.core.errors import CutawayError
from game.core.paths import SHIPPED_FOLDERS
from native import CHECKOUT, PACKAGING
from native.platforms import LARGEST_ARCHIVE_BYTES, PLATFORMS, WINDOWS, Platform

CHECKSUMS = "SHA256SUMS"
_WINDOWS_TOOLS = {
    "makensis": "Debian's package nsis, for the installer",
    "micromamba": "from conda-forge, to fetch two Windows DLLs",
}
_SOURCES = ("game", "packaging/native", "packaging/licences", *SHIPPED_FOLDERS)


def build(platforms: list[Platform], build_dir: Path, dist_dir: Path) -> None:
    missing = [f"{tool} ({use})" for tool, use in _WINDOWS_TOOLS.items() if not shutil.which(tool)]
    if missing and WINDOWS in platforms:
        raise CutawayError(f"the Windows build needs {' and '.join(missing)}; or try PLATFORMS='linux macos'")
    build_dir.mkdir(parents=True, exist_ok=True)
    sources = _sources_digest()
    for platform in platforms:
        archives = [dist_dir / name for name in platform.archives]
        stamp = build_dir / f"{platform.name}.built"
        if not (stamp.exists() and stamp.read_text() == sources and all(map(Path.exists, archives))):
            for stale in (stamp, *archives):
                stale.unlink(missing_ok=True)
            _run_bdist_apps(platform, build_dir, dist_dir)
            stamp.write_text(sources)
        _write_checksums(dist_dir)
        for archive in archives:
            size = archive.stat().st_size
            print(f"dist: {archive.name}: {size / 1e6:.1f} MB", flush=True)
            if size >= LARGEST_ARCHIVE_BYTES:
                raise CutawayError(f"{archive.name} is over the limit of {LARGEST_ARCHIVE_BYTES / 1e6:.0f} MB")


def _run_bdist_apps(platform: Platform, build_dir: Path, dist_dir: Path) -> None:
    log = build_dir / f"{platform.name}.log"
    print(f"dist: building {platform.name}", flush=True)
    command = [sys.executable, "setup.py", "bdist_apps", f"--build-base={build_dir}", f"--dist-dir={dist_dir}"]
    environment = {**os.environ, "CUTAWAY_PLATFORM": platform.name, "PYTHONPATH": str(CHECKOUT)}
    with log.open("w") as output:
        status = subprocess.run(command, cwd=PACKAGING, env=environment, stdout=output, stderr=output).returncode
    if status:
        last_words = log.read_text().strip().rpartition("\n")[2]
        raise CutawayError(f"{platform.name} failed: {last_words} (the whole log is {log})")


def _sources_digest() -> str:
    """Of everything that goes into a build, so that `make wine` and `make steam` rebuild only after a change."""
    files = [CHECKOUT / "requirements.txt", *PACKAGING.glob("*.*")]
    files += [path for folder in _SOURCES for path in (CHECKOUT / folder).rglob("*")]
    digest = hashlib.sha256(sys.version.encode())
    for path in sorted(files):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def _write_checksums(dist_dir: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    archives = [dist_dir / name for platform in PLATFORMS.values() for name in platform.archives]
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives if path.exists()]
    (dist_dir / CHECKSUMS).write_text("".join(lines))
