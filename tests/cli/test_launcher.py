import configparser
import sys

from game.cli.main import main


def test_the_launcher_entry_names_this_program_and_the_windows_class(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/Jeux de Zoë/100% $fun/python")
    assert main(["launcher"]) == 0
    file, entry = tmp_path / "applications/cutaway.desktop", configparser.RawConfigParser()
    entry.read(file, "utf-8")
    assert entry["Desktop Entry"]["Exec"] == r'"/Jeux de Zoë/100%% \\$fun/python" "-m" "game" %f'
    assert entry["Desktop Entry"]["StartupWMClass"] == "Cutaway"
    assert main(["launcher", "--remove"]) == 0
    assert not file.exists()
