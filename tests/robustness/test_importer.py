"""Codes, paths and files as people bring them, through the dialog and the command line alike."""

import json
import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

from game import catalog, importer
from game.cli.main import main
from game.core.errors import FileError
from game.stage.widgets import file_dialogs
from tests.desktop import CUTAWAY

CASES = Path(__file__).parent / "cases"
CODE_FILE, FRIEND = CASES / "exported-share-code.txt", CASES / "friend-machine-with-score.json"
CODE = CODE_FILE.read_text().strip()


@pytest.mark.parametrize(
    "text",
    ["try this: {}", "{} beat that!", "“{}”.", "/me built {} today", "{{wow}} {}", "see a.json or\n> {}\n-- \nSent"],
)
def test_a_code_is_found_in_any_text_round_it(text):
    assert importer.document_pasted(text.format(CODE)).data == importer.document_pasted(CODE).data


def test_json_is_found_between_words_and_fences():
    text = f"Here it is:\n```json\n{FRIEND.read_text()}```\nEnjoy"
    assert importer.document_pasted(text).data == importer.document_in_file(FRIEND).data


@pytest.mark.parametrize(
    "copied",
    [
        lambda path: path.as_uri(),
        lambda path: f"copy\n{path.as_uri().replace('file://', 'file://localhost')}\n",
        lambda path: f"~/{path.name}",
        lambda path: str(path).replace(" ", "\\ ").replace("(", "\\(").replace(")", "\\)") + " ",
        lambda path: f'"{path}"',
        lambda path: f"'~/{path.name}'",
    ],
)
def test_a_path_is_taken_as_desktops_copy_it(copied, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = Path(shutil.copy(FRIEND, tmp_path / "Zoë 100% (1).json"))
    for read in (importer.document_pasted, importer.document_named):
        assert read(copied(path)).data == importer.document_in_file(FRIEND).data


@pytest.mark.parametrize(
    ("text", "cause"),
    [("hello", "holds no share code"), ("~/nothing.json", "no such file"), (CODE[:-9], "cut short"), ("", "is empty")],
)
def test_what_cannot_be_imported_names_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        importer.document_pasted(text)


def test_sim_runs_an_exported_code_from_its_file_or_from_the_command_line(capsys):
    assert main(["sim", str(CODE_FILE), f"try this: {CODE}"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert first["game"] == "doomberg"


def test_a_file_named_alone_opens_in_its_game(launch):
    launch(CODE_FILE, "--size", "320x180").wait_for("screen", name="doomberg")


def test_a_mistyped_subcommand_is_not_taken_for_a_file(capsys):
    assert main(["levls"]) == 2
    assert "not a subcommand" in capsys.readouterr().err


def test_a_replay_is_recorded_even_if_nobody_reads_the_output(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CUTAWAY, "sim", FRIEND, "--record", tmp_path / "r.json"], stdout=writing)
    os.close(writing)
    assert done.returncode == 0
    assert catalog.open_round(tmp_path / "r.json").rules.game == "doomberg"


@pytest.mark.parametrize("words", [["sim", FRIEND], ["levels"]])
def test_output_to_a_full_disk_is_one_line_of_complaint(words):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*CUTAWAY, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "cutaway: the output could not be written (no space left on device)\n"


def test_a_slow_proof_shows_its_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [*CUTAWAY, "check", CASES / "replay-32-parts-left-running-10min.json"], stderr=theirs
    ) as process:
        os.close(theirs)
        shown = os.read(ours, 100)
        process.terminate()
    os.close(ours)
    assert b"%" in shown


def test_the_import_dialog_opens_a_browsed_file_in_the_game_that_it_belongs_to(player, monkeypatch):
    class System:
        def open_file(title, filter):
            return str(FRIEND)

    monkeypatch.setattr(file_dialogs, "_system_dialogs", lambda: System)
    player.app.open_game(catalog.GAMES["bridge"])
    player.app.ask_to_import()
    player.press("browse")
    for _ in range(1000):
        if player.app.game.name != "doomberg":
            player.wait(0.1)
    player.wait(1)
    assert player.screen.editor.design.name == json.loads(FRIEND.read_text())["name"]


def test_an_export_goes_where_the_player_chooses_and_can_be_shown(player, monkeypatch, tmp_path):
    class System:
        def save_file(title):
            return str(tmp_path / "mine")

    shown = []
    monkeypatch.setattr(file_dialogs, "_system_dialogs", lambda: System)
    monkeypatch.setattr(file_dialogs, "show_in_folder", lambda path: shown.append(path) or True)
    (tmp_path / "mine.json").write_text("something else")
    player.app.open_file(FRIEND)
    for button in ("saves", "share", "export-as", "show"):
        player.press(button)
    assert shown == [tmp_path / "mine-2.json"]
    assert importer.document_in_file(shown[0]).data["name"] == json.loads(FRIEND.read_text())["name"]
    assert (tmp_path / "mine.json").read_text() == "something else"
