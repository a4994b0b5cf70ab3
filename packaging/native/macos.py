"""Finishes a Mac bundle, and checks as much of it as can be checked without a Mac."""

import plistlib
from pathlib import Path

from PIL import Image

from game import __version__
from game.core.errors import CutawayError
from native import macho
from native.platforms import Platform

BUNDLE_ID = "games.cutaway.Cutaway"

_SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")


def finish_bundle(bundle: Path, platform: Platform, icon: Path) -> Path:
    """Returns the folder where the data goes."""
    contents, processor = bundle / "Contents", platform.name.partition("-")[2]
    program = contents / "MacOS" / platform.window_program
    program.write_bytes(macho.signable(program.read_bytes(), processor))
    for library in list((contents / "Frameworks").iterdir()):
        _keep_own_code(library, processor)
    for file in (program, *(contents / "Frameworks").iterdir()):
        _check_libraries(file, processor, program)
    check_sdk_versions(bundle)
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


def check_sdk_versions(bundle: Path) -> None:
    """Of every binary in it, wherever that lies."""
    for file in sorted(filter(Path.is_file, bundle.rglob("*"))):
        for code in macho.code_by_processor(file.read_bytes()).values():
            if (macho.sdk_of(code) or (0, 0)) < macho.OLDEST_SDK:
                raise CutawayError("{} names no macOS SDK of {}.{} or later".format(file.name, *macho.OLDEST_SDK))


def _keep_own_code(library: Path, processor: str) -> None:
    """Panda3D's wheel for Apple silicon holds Intel code too, which would double the download."""
    code = macho.code_by_processor(library.read_bytes())
    if processor not in code:
        library.unlink()
    elif macho.sdk_of(code[processor]) is None:  # NVIDIA's Cg is older than that load command
        library.write_bytes(macho.with_sdk_version(code[processor]))
    elif len(code) > 1:
        library.write_bytes(code[processor])


def _check_libraries(file: Path, processor: str, program: Path) -> None:
    """Each library that it asks for must be the system's, or lie where the loader will look."""
    places = {"@loader_path": file.parent, "@executable_path": program.parent}
    for library in macho.libraries_of(macho.code_by_processor(file.read_bytes())[processor]):
        start, _, rest = library.partition("/")
        if not (library.startswith(_SYSTEM_FOLDERS) or (start in places and (places[start] / rest).exists())):
            raise CutawayError(f"{file.name} needs {library}, which is not in the bundle")
