"""Artists open our models in other programs, so Khronos's validator reads them all. `make test` installs it."""

import os
import subprocess
import sys
from pathlib import Path

from game.core.paths import data_files, data_path


def errors_in(files):
    script = Path(__file__).with_name("validate_gltf.js")
    environment = {**os.environ, "NODE_PATH": str(Path(sys.prefix) / "node_modules")}
    done = subprocess.run(["node", script, *files], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_every_model_of_ours_is_valid():
    models = data_files("models", "**/*.glb")
    assert len(models) > 40
    assert errors_in(models) == []


def test_the_validator_does_find_errors(tmp_path):
    broken = tmp_path / "broken.glb"
    broken.write_bytes(data_path("models/doomberg/box.glb").read_bytes().replace(b'"mesh": 0', b'"mesh": 7'))
    assert "UNRESOLVED_REFERENCE" in errors_in([broken])[0]
