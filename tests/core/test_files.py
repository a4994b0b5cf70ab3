from dataclasses import dataclass

import pytest

from game.core.errors import FileError, NewerFileError
from game.core.files import Coordinate, read_document


@dataclass
class Sketch:
    title: str
    points: list[tuple[Coordinate, Coordinate]]


CLEAN = '{\n"format": "test.sketch",\n"version": 1,\n"title": "Zoë",\n"points": [[1, 2]]\n}'


@pytest.fixture
def read(tmp_path):
    def read(content, name="sketch.json", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_document(path).decode(Sketch, "test.sketch", 1, **options)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_an_editor_saved_it(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == Sketch("Zoë", [(1, 2)])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("2]", "NaN]"), r"points\[0\]\[1\]: must be a finite number"),
        (CLEAN.replace("2]", "1e999]"), r"points\[0\]\[1\]: must be a finite number"),
        (CLEAN.replace("2]", "1e9]"), r"points\[0\]\[1\]: expected float <= 20000"),
        (CLEAN.replace("2]", "9" * 5000 + "]"), "too long"),
        (CLEAN.replace("2]", '"two"]'), r"points\[0\]\[1\]: expected float, got str"),
        (CLEAN.replace('"title"', '"tittle"'), "missing required field title"),
        (CLEAN.replace("Zoë", "\\ud800"), "title: holds half of a Unicode character"),
        (CLEAN.replace("test.sketch", "other"), 'format: expected "test.sketch", found "other"'),
        (CLEAN.replace('"version": 1', '"version": true'), "version: must be a whole number"),
        (CLEAN[:-2], "line 5, column 19: not valid JSON"),
        (CLEAN.encode("latin-1"), "line 4: not UTF-8"),
        ("", "is empty"),
        ("[]", "must hold one object"),
        pytest.param("[" * 100_000, "nested more than 32 deep", id="deep"),
        pytest.param(" " * (16 * 2**20 + 1), "larger than 16 MB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_that_names_it_and_the_cause(read, content, message):
    with pytest.raises(FileError, match=rf"^\S*sketch\.json: .*{message}") as refusal:
        read(content)
    assert "\n" not in str(refusal.value)


def test_a_file_from_a_later_release_says_so(read):
    with pytest.raises(NewerFileError, match="needs a newer Cutaway"):
        read(CLEAN.replace('"version": 1', '"version": 2'))


def test_an_unknown_key_in_a_level_is_a_likely_typo(read, capsys):
    level = 'format = "test.sketch"\nversion = 1\ntitle = "a"\npoints = []\npionts = 3\n'
    assert read(level, "level.toml", warn_of_typos=True) == Sketch("a", [])
    assert "pionts: unknown key, ignored; did you mean points?" in capsys.readouterr().err


def test_broken_toml_names_its_line(read):
    with pytest.raises(FileError, match="line 2, column 9: not valid TOML"):
        read('format = "test.sketch"\nversion 1', "level.toml")
