"""The files in a mod's folder, and those of them that nothing would read."""

import difflib
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from game.core.errors import FileError
from game.core.files import read_text
from game.core.mods import manifest
from game.core.mods.levels import FIRST_RULES_ALIASES, LEVEL_FOLDERS
from game.core.paths import DATA_FOLDERS, SHADER_SCOPES, shipped_root
from game.core.words import gettext

MOST_FILES = 10_000
MOST_WARNINGS = 20

_LITTER = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini|.*(\.bak|\.sha256|~)", re.IGNORECASE)
_PAPERWORK = re.compile(r"(read-?me|licen[cs]e|credits|changelog|copying|authors)\b.*|.*-OFL\.txt", re.IGNORECASE)
_SCOPE = rf"shaders/(?:(?:{'|'.join(SHADER_SCOPES)})/)?"
_NEW_FILES = re.compile(
    "|".join(
        (
            rf"{_SCOPE}(post\.frag|values\.json)",
            *(rf"{folder}/[^/]+\.(toml|json)" for folder in LEVEL_FOLDERS.values()),
            *(f"levels/{game}/{re.escape(name)}" for game, name in FIRST_RULES_ALIASES.items()),
            r"levels/\w+/(examples/[^/]+\.toml|replays/[^/]+\.json)",
            r"assets/languages/[^/]+\.(po|mo)",
        )
    )
)
"""What is read though we ship nothing of that name."""
_NAMING_OTHERS = (".frag", ".vert", ".glsl", ".inc", ".h", ".gltf")
_TAKE = re.compile(r"-\d+(?=\.ogg$)")


def is_litter(name: str) -> bool:
    """What editors and desktops leave behind."""
    return bool(_LITTER.fullmatch(name))


def is_paperwork(name: str) -> bool:
    return bool(_PAPERWORK.fullmatch(PurePosixPath(name).name))


def root_in(folder: Path) -> Path:
    """A zip, or a folder unpacked from one, often holds the mod inside one more folder."""
    for _ in range(3):
        inside = [path for path in folder.iterdir() if not (is_litter(path.name) or is_paperwork(path.name))]
        if len(inside) != 1 or not inside[0].is_dir() or inside[0].name.lower() in DATA_FOLDERS:
            break
        folder = inside[0]
    return folder


def names_in(root: Path) -> list[str]:
    """Such as `shaders/post.frag`, in order."""
    names = list(itertools.islice(_walk(root), MOST_FILES + 1))
    if len(names) > MOST_FILES:
        raise FileError(root, gettext("holds more than {count:,} files").format(count=MOST_FILES))
    return sorted(names)


def warnings_about(root: Path, *, data_only: bool = False) -> list[str]:
    """One for each file that nothing reads, with the nearest name that would work.

    `data_only` is for a folder that may be much else besides a mod: only its data folders and shaders are looked at.
    """
    if data_only:
        folders = [path for path in root.iterdir() if path.name.lower() in DATA_FOLDERS]
        names = [f"{folder.name}/{name}" for folder in folders for name in names_in(folder)]
        names += [path.name for path in root.glob("*.frag")]
    else:
        names = names_in(root)
    ours = [f"{folder}/{name}" for folder in DATA_FOLDERS for name in _walk(shipped_root() / folder)]
    unread = _unread(root, names, set(ours))
    known = [*ours, "shaders/post.frag", "shaders/values.json", manifest.FILE]
    return [
        gettext("Nothing reads {name}. Did you mean {other}?").format(name=name, other=nearest)
        if (nearest := _nearest(name, known))
        else gettext("Nothing reads {name}.").format(name=name)
        for name in unread[:MOST_WARNINGS]
    ]


def _walk(root: Path) -> Iterator[str]:
    seen: set[Path] = set()
    for folder, folders, files in os.walk(root, followlinks=True):  # an artist may link to a library
        again = Path(folder).resolve() in seen
        seen.add(Path(folder).resolve())
        folders[:] = [] if again else [name for name in folders if not is_litter(name)]
        within = Path(folder).relative_to(root)
        yield from ((within / name).as_posix() for name in files if not (again or is_litter(name)))


def _unread(root: Path, names: list[str], ours: set[str]) -> list[str]:
    sounds = {_TAKE.sub("", name) for name in ours}
    music = {PurePosixPath(name).parent for name in ours if name.startswith("assets/music/")}
    picture = manifest.Manifest.of(root).picture.replace("\\", "/")
    doubtful = [
        name
        for name in names
        if not (
            _as_shipped(name) in ours
            or _NEW_FILES.fullmatch(name)
            or (name.startswith("assets/sounds/") and _TAKE.sub("", name) in sounds)
            or (name.endswith(".ogg") and PurePosixPath(name).parent in music)
            or name in (manifest.FILE, picture)
            or name.startswith("screenshots/")
            or is_paperwork(name)
        )
    ]
    readers = [name for name in set(names) - set(doubtful) if name.endswith(_NAMING_OTHERS)]
    while readers and doubtful:
        text = _text_or_nothing(root / readers.pop())
        named = {name for name in doubtful if _is_named(name, text)}
        doubtful = [name for name in doubtful if name not in named]
        readers += [name for name in named if name.endswith(_NAMING_OTHERS) and not _library_of(name)]
    return doubtful


def _as_shipped(name: str) -> str:
    return re.sub(r"^(models/.*)\.gltf$", r"\1.glb", re.sub(f"^{_SCOPE}", "shaders/", name))


def _library_of(name: str) -> str:
    """The folder of includes, such as lygia, that a file is in. Nobody uses all of one."""
    folder, slash, _ = re.sub(f"^{_SCOPE}", "", name).partition("/")
    return f"{folder}/" if name.startswith("shaders/") and slash and folder != "include" else ""


def _is_named(name: str, text: str) -> bool:
    words = (_library_of(name) or PurePosixPath(name).name).replace(" ", "%20"), PurePosixPath(name).name
    return name.startswith(("shaders/", "models/")) and any(word in text for word in words)


def _text_or_nothing(path: Path) -> str:
    try:
        return read_text(path)
    except FileError:  # whatever loads it will say why
        return ""


def _nearest(name: str, known: list[str]) -> str:
    path = PurePosixPath(name.lower())
    scope = next((each for each in SHADER_SCOPES if path.parts[:2] == ("shaders", each) and path.parts[2:]), "")
    levels = [f"{folder}/{PurePosixPath(name).name}" for folder in LEVEL_FOLDERS.values()]
    same_file = [each for each in known if PurePosixPath(each).name == path.name]
    others = [*known, *(levels if path.suffix in (".toml", ".json") else ())]
    asked = str(path).replace(f"shaders/{scope}/", "shaders/") if scope else str(path)
    nearest = next(iter(difflib.get_close_matches(asked, same_file or others, 1, 0 if same_file else 0.6)), "")
    return nearest.replace("shaders/", f"shaders/{scope}/") if scope else nearest
