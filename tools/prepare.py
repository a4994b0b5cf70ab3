"""Installs what a make target needs, saying so first: `python3 tools/prepare.py TARGET`.

It runs before anything is installed, so it imports the standard library alone.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
GLTF_VALIDATOR = "gltf-validator@2.0.0-dev.3.10"

_OPENGL = ("libgl1", "libgl1-mesa-dri", "libx11-6")
_HEADLESS = ("libegl1", "libegl-mesa0")
_VIRTUAL_SCREEN = (*_OPENGL, *_HEADLESS, "xvfb", "xdotool")
_DESKTOP = ("x11-xkb-utils", "x11-utils", "openbox", "xclip", "pulseaudio", "pulseaudio-utils")
DEBIAN_PACKAGES = {
    "play": _OPENGL,
    "test": (*_VIRTUAL_SCREEN, *_DESKTOP, "gcc", "libc6-dev", "glslang-tools", "ffmpeg", "git"),
    "dist": (),  # packaging/ names what each platform needs
    "store-art": (*_OPENGL, *_HEADLESS),
    "wine": (*_VIRTUAL_SCREEN, "wine", "wine64", "nsis"),
}


class SetUpError(Exception):
    """Something that only the machine's owner can put right."""


def prepare(target: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetUpError("Cutaway needs Python {}.{} or later; try `make PYTHON=python3.11`".format(*OLDEST_PYTHON))
    if missing := missing_packages(DEBIAN_PACKAGES[target]):
        install_packages(missing)
    if not PYTHON.exists():
        _say("making a Python environment in .venv")
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    _install_requirements("requirements.txt" if target == "play" else "requirements-dev.txt")
    if target == "test":
        _install_gltf_validator()


def missing_packages(wanted: tuple[str, ...]) -> list[str]:
    """Those that Debian's package list lacks. Other systems are left to their owners."""
    if not (wanted and shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    query = ["dpkg-query", "--show", "--showformat", "${Package} ${db:Status-Status}\n", *wanted]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [name for name in wanted if f"{name} installed" not in states]


def install_packages(names: list[str]) -> None:
    by_hand = f"as root, run `apt-get install {' '.join(names)}`, then try again"
    if os.geteuid() != 0 and not shutil.which("sudo"):
        raise SetUpError(f"some Debian packages are missing: {by_hand}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    _say(f"installing these Debian packages{' with sudo' if sudo else ''}: {' '.join(names)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    subprocess.run([*apt, "update"])  # one dead source need not stop the install
    if subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *names]).returncode:
        raise SetUpError(f"that failed: {by_hand}")


def _install_requirements(file: str) -> None:
    stamp = ENVIRONMENT / f"{file}.installed"
    sources = [CHECKOUT / "pyproject.toml", *sorted(CHECKOUT.glob("requirements*.txt"))]
    wanted = hashlib.sha256(b"".join([bytes(CHECKOUT), *map(Path.read_bytes, sources)])).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        _install_pip()
    _say(f"installing {file} into .venv")
    _run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", file, "--editable", ".")
    stamp.write_text(wanted)


def _install_gltf_validator() -> None:
    """Khronos publishes it on npm."""
    stamp = ENVIRONMENT / f"{GLTF_VALIDATOR}.installed"
    if stamp.exists():
        return
    if not shutil.which("npm") and (missing := missing_packages(("nodejs", "npm"))):
        install_packages(missing)
    if not (npm := shutil.which("npm")):
        raise SetUpError("the tests check our models with Node.js: install it, then try again")
    _say(f"installing {GLTF_VALIDATOR} into .venv")
    _run(npm, "install", "--silent", "--no-save", "--no-package-lock", "--prefix", ENVIRONMENT, GLTF_VALIDATOR)
    stamp.touch()


def _install_pip() -> None:
    """Debian keeps pip's installer in python3-venv. Without it, Debian's pip wheel is fetched, which needs no root."""
    if importlib.util.find_spec("ensurepip"):
        _run(PYTHON, "-m", "ensurepip", "--default-pip")
        return
    if not shutil.which("apt-get"):
        raise SetUpError("this Python has no ensurepip module: install your system's python3-venv, then try again")
    _say("this Python has no pip, so fetching Debian's python3-pip-whl into .venv")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "partial").mkdir()
        apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
        apt += ["-o", "APT::Sandbox::User=root"] if os.geteuid() == 0 else []  # apt's own user cannot write here
        _run(*apt, "update")
        _run(*apt, "download", "python3-pip-whl", folder=scratch)
        _run("dpkg-deb", "--extract", next(scratch.glob("*.deb")), scratch / "files")
        wheel = next(scratch.rglob("pip-*.whl"))
        _run(PYTHON, wheel / "pip", "install", "--quiet", "--no-index", wheel)


def _run(*words: str | Path, folder: Path = CHECKOUT) -> None:
    if subprocess.run(words, cwd=folder).returncode:
        raise SetUpError(f"this failed: {' '.join(map(str, words))}")


def _say(news: str) -> None:
    print(f"set-up: {news}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in DEBIAN_PACKAGES:
        sys.exit(f"set-up: name one of {', '.join(DEBIAN_PACKAGES)}")
    try:
        prepare(sys.argv[1])
    except SetUpError as error:
        sys.exit(f"set-up: {error}")
