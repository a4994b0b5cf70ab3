"""The words that Steam shows for us in each language: the store page, achievements and rich presence."""

import csv
from collections.abc import Iterator
from pathlib import Path

import vdf

from game import catalog
from game.core import languages, words
from game.core.awards import api_name
from game.core.words import gettext
from game.shell.steam.link import presence_texts
from game.steam.language import CODES
from steam import store_text


def write_texts(folder: Path) -> None:
    (folder / "rich-presence").mkdir(parents=True, exist_ok=True)
    (folder / "store-text").mkdir(exist_ok=True)
    with (folder / "achievement-texts.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(("Language", "API Name", "Display Name", "Description"))
        for language in _each_language():
            for game in catalog.GAMES.values():
                for each in game.awards().achievements:
                    name = api_name(game.name, each.name)
                    table.writerow((language, name, gettext(each.title), gettext(each.description)))
            tokens = vdf.dumps({"lang": {"Language": language, "Tokens": presence_texts()}}, pretty=True)
            (folder / "rich-presence" / f"{language}.vdf").write_text(tokens, encoding="utf-8")
            page = f"{store_text.short_description()}\n\n{store_text.about_the_game()}\n"
            (folder / "store-text" / f"{language}.txt").write_text(page, encoding="utf-8")


def _each_language() -> Iterator[str]:
    """Switches to each in turn, and gives Steam's name for it."""
    try:
        for name, code in CODES.items():
            if code in languages.language_names():
                languages.speak(code)
                yield name
    finally:
        words.set_language(words.ENGLISH)
