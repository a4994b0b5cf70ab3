"""Which language a player gets: the one that they chose, or else Steam's, or else the system's."""

from game.core import languages, words
from game.core.errors import FileError
from game.core.storage import Storage
from game.stage.input import sdl
from game.steam.language import steam_language


def speak_players_language(chosen: str, storage: Storage) -> None:
    """A mod's catalogue that has gone, or is broken, leaves the game in a language that works."""
    code = chosen
    if code not in languages.language_names():
        code = steam_language() or languages.nearest_language(sdl.preferred_locales())
    try:
        languages.speak(code)
    except FileError as error:
        languages.speak(words.ENGLISH)
        storage.tell(str(error))
