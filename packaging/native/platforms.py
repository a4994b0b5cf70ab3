"""The systems that we build for, and what their archives are called."""

from dataclasses import dataclass
from typing import Literal

from game import __version__
from game.core.errors import CutawayError

FOLDER = "Cutaway"
"""What each archive unpacks to."""
LARGEST_ARCHIVE_BYTES = 120_000_000

_ENDINGS = {"gztar": ".tar.gz", "zip": ".zip", "nsis": "-setup.exe"}


@dataclass(frozen=True)
class Platform:
    name: str
    system: Literal["linux", "windows", "macos"]
    wheel_tags: tuple[str, ...]
    formats: tuple[str, ...]
    """As `bdist_apps` calls them."""
    window_program: str = ""
    console_program: str = ""

    @property
    def tag(self) -> str:
        return self.wheel_tags[0]

    @property
    def stem(self) -> str:
        return f"{FOLDER}-{__version__}-{self.name}"

    @property
    def archives(self) -> list[str]:
        """The plain archive first."""
        return [self.stem + _ENDINGS[kind] for kind in self.formats]


# Panda3D's Linux wheel has the older tag, and numpy's the newer.
LINUX = Platform("linux-x86_64", "linux", ("manylinux_2_28_x86_64", "manylinux2014_x86_64"), ("gztar",), "", "cutaway")
WINDOWS = Platform("windows-x86_64", "windows", ("win_amd64",), ("zip", "nsis"), "Cutaway", "cutaway-console")
MAC_INTEL = Platform("macos-x86_64", "macos", ("macosx_10_15_x86_64",), ("zip",), "Cutaway")
MAC_APPLE = Platform("macos-arm64", "macos", ("macosx_11_0_arm64",), ("zip",), "Cutaway")
PLATFORMS = {platform.name: platform for platform in (LINUX, WINDOWS, MAC_INTEL, MAC_APPLE)}


def chosen(words: list[str]) -> list[Platform]:
    """The platforms behind words such as `linux`, `macos` or `macos-arm64`: all of them, for none."""
    names = " ".join(words).replace(",", " ").lower().split()
    known = dict.fromkeys([*(platform.system for platform in PLATFORMS.values()), *PLATFORMS])
    for name in names:
        if name not in known:
            raise CutawayError(f'PLATFORMS: "{name}" is not one of {", ".join(known)}')
    return [platform for platform in PLATFORMS.values() if not names or {platform.name, platform.system} & set(names)]
