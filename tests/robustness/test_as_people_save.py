"""A level or design is the same however it was typed, saved or sent."""

import re
import textwrap

import pytest

from game import catalog
from game.core.errors import FileError
from game.doomberg.play.library.saved_designs import parcels_in_file
from game.doomberg.play.library.shared_item import parcels_in_text
from tests.samples.first_release import HOME, MADE, PLAYABLE, SHARE_CODES

DESIGN = HOME / "doomberg" / "shared" / "doom-zo-s-drop.json"
KEY = r"\b[a-z_]+(?=\\?\"?: | = )|(?<=^\[)[a-z]+(?=\])"
CHOICE = r"(\b(?:format|type|building|who|fixture|cause|do|tool|game)\"?(?::| =) \")([\w.-]+)"

HABITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-crlf": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "trailing-spaces": lambda text: text.replace("\n", "  \t\n").encode(),
    "indented-with-tabs": lambda text: textwrap.indent(text, "\t").encode(),
    "keys-in-capitals": lambda text: re.sub(KEY, lambda key: key[0].upper(), text, flags=re.MULTILINE).encode(),
    "values-in-capitals": lambda text: re.sub(CHOICE, lambda at: f"{at[1]}{at[2].upper()} ", text).encode(),
}


def opening_of(path):
    played = catalog.open_round(path)
    played.run(30)
    return played.result()["state_hash"], played.replay().commands


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("sample", PLAYABLE, ids=lambda path: path.name)
def test_a_file_plays_the_same_however_it_was_typed_and_saved(sample, habit, tmp_path, capsys):
    (tmp_path / sample.name).write_bytes(HABITS[habit](sample.read_text("utf-8")))
    assert opening_of(tmp_path / sample.name) == opening_of(sample)
    assert not capsys.readouterr().err


def test_names_keep_their_letter_case():
    assert parcels_in_file(MADE / "browser-storage.json")[0].content.name == "My Drop"


@pytest.mark.parametrize("sample", SHARE_CODES, ids=lambda path: path.name)
def test_a_share_code_survives_being_wrapped_quoted_and_put_in_small_letters(sample):
    code = sample.read_text()
    mailed = "".join(f"> {line} \r\n" for line in textwrap.wrap(code.lower(), 40))
    assert parcels_in_text(mailed) == parcels_in_text(f"```\n{code}```") == parcels_in_file(sample)


def test_a_design_can_be_pasted_from_a_chat_window():
    assert parcels_in_text(f"```json\n{DESIGN.read_text('utf-8')}```\n") == parcels_in_file(DESIGN)


@pytest.mark.parametrize("sample", [MADE / "level.toml", DESIGN], ids=lambda path: path.name)
@pytest.mark.parametrize(("typed", "swapped", "cause"), [(' "', '\xa0"', "no-break space"), ('"', "“", "curly")])
def test_a_character_that_only_looks_right_is_named(sample, typed, swapped, cause, tmp_path):
    (tmp_path / sample.name).write_text(sample.read_text("utf-8").replace(typed, swapped), "utf-8")
    with pytest.raises(FileError, match=rf"line \d, column \d+: .*{cause}"):
        catalog.open_round(tmp_path / sample.name)
