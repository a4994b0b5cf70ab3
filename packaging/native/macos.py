"""Finishes a Mac bundle, and checks as much of it as can be checked without a Mac."""

import plistlib
import struct
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game import __version__
from game.core.errors import CutawayError
from native.platforms import MAC_APPLE, MAC_INTEL, Platform

BUNDLE_ID = "games.cutaway.Cutaway"

_FAT = bytes.fromhex("cafebabe")
_HEADERS = {MAC_INTEL.name: bytes.fromhex("cffaedfe 07000001"), MAC_APPLE.name: bytes.fromhex("cffaedfe 0c000001")}
_HEADER_BYTES = 32
_LOAD_DYLIB = 0x0C
_SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")


def finish_bundle(bundle: Path, platform: Platform, icon: Path) -> Path:
    """Returns the folder where the data goes."""
    contents = bundle / "Contents"
    for library in list((contents / "Frameworks").iterdir()):
        _keep_own_code(library, platform)
    _check_links(contents, platform)
    with Image.open(icon) as picture:
        picture.save(contents / "Resources" / "iconfile.icns")
    info = contents / "Info.plist"
    ours = {
        "CFBundleName": bundle.stem,
        "CFBundleDisplayName": bundle.stem,
        "CFBundleIdentifier": BUNDLE_ID,
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "CFBundleSignature": "????",
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": ".".join(platform.tag.split("_")[1:3]),
    }
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | ours))
    return contents / "Resources"


def code_by_platform(file: Path) -> dict[str, bytes]:
    """The parts of a Mach-O file that our two kinds of Mac run."""
    whole = file.read_bytes()
    parts = [whole]
    if whole.startswith(_FAT):
        table = whole[8 : 8 + 20 * int.from_bytes(whole[4:8], "big")]
        parts = [whole[start : start + size] for _, _, start, size, _ in struct.iter_unpack(">5I", table)]
    return {name: part for name, header in _HEADERS.items() for part in parts if part.startswith(header)}


def _keep_own_code(library: Path, platform: Platform) -> None:
    """Panda3D's wheel for Apple silicon holds Intel code too, which would double the download."""
    code = code_by_platform(library)
    if platform.name not in code:
        library.unlink()
    elif len(code) > 1:
        library.write_bytes(code[platform.name])


def _check_links(contents: Path, platform: Platform) -> None:
    """Each library that is asked for must be the system's, or lie where the loader will look."""
    for file in [*(contents / "MacOS").iterdir(), *(contents / "Frameworks").iterdir()]:
        places = {"@loader_path": file.parent, "@executable_path": contents / "MacOS"}
        for link in _links(code_by_platform(file)[platform.name]):
            start, _, rest = link.partition("/")
            if not (link.startswith(_SYSTEM_FOLDERS) or (start in places and (places[start] / rest).exists())):
                raise CutawayError(f"{file.name} needs {link}, which is not in the bundle")


def _links(code: bytes) -> Iterator[str]:
    at = _HEADER_BYTES
    for _ in range(int.from_bytes(code[16:20], "little")):
        command, size, name_at = struct.unpack_from("<3I", code, at)
        if command == _LOAD_DYLIB:
            yield code[at + name_at : at + size].partition(b"\0")[0].decode()
        at += size
