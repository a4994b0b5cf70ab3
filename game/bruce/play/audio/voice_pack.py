"""A player's own recordings, which stand in for Bruce's bark by bark."""

import difflib
import re
from collections.abc import Callable
from pathlib import Path

from game.bruce.play.audio.barks import MOODS, Recording, bark_sheet
from game.core.words import gettext

FOLDER = "voice"
"""Inside the player's folder."""

_MOODS = {str(mood): mood for mood in MOODS}


def read_voice_pack(folder: Path, tell: Callable[[str], None]) -> dict[str, list[Recording]]:
    """Recordings by bark, from files named `BARK[-LINE][-TAKE].ogg` or `.wav`. `tell` hears of the rest."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        return {}
    except OSError as error:
        message = gettext("The voice pack in {folder} cannot be read ({cause}).")
        tell(message.format(folder=folder, cause=error.strerror))
        return {}
    pack: dict[str, list[Recording]] = {}
    for path in paths:
        recording, suffix = _recording(path), path.suffix.lower()
        if suffix not in (".ogg", ".wav"):
            if recording:
                tell(gettext("Voice pack: {file} must be saved as Ogg or WAV.").format(file=path.name))
        elif recording:
            pack.setdefault(recording.bark, []).append(recording)
        elif guess := difflib.get_close_matches(path.stem.lower(), bark_sheet(), n=1):
            message = gettext("Voice pack: {file} is named after no bark; did you mean {bark}?")
            tell(message.format(file=path.name, bark=guess[0]))
        else:
            tell(gettext("Voice pack: {file} is named after no bark.").format(file=path.name))
    return pack


def _recording(path: Path) -> Recording | None:
    """Takes names as people and file managers write them: `Leak_Fixed (2).WAV` is `leak-fixed-2.wav`."""
    words = re.findall(r"[a-z]+|[0-9]+", path.stem.lower())
    take = words.pop() if words and words[-1] in (*_MOODS, "hushed", "heckler") else ""
    line = 1
    if words and words[-1].isdigit() and "-".join(words) not in bark_sheet():
        line = max(1, int(words.pop()))
    name = "-".join(words)
    return Recording(name, line, _MOODS.get(take), path) if name in bark_sheet() else None
