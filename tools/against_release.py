"""Draws the same replays in an earlier commit and here, in turn: `python -m tools.against_release COMMIT`."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from game.bench.figure import Figure
from game.core.paths import shipped_root

RUNS = 3
_SCENES = ("bridge-crash", "doomberg", "bruce-calm", "bruce-chaos")
_TARGETS = {None: 1.3, "low": 1.0}
"""By our quality. The earlier commit always draws at its default."""

_FIND = """
import json, sys
from game.shell.scenes import find_scene
print(json.dumps([(name, find_scene(name).file, find_scene(name).seconds) for name in sys.argv[1:]]))
"""
_TIME = """
import sys, time
from pathlib import Path
from game.bench.rig import Rig
from game.shell.scenes import play_on
rig = Rig()
rig.app.open_file(Path(sys.argv[1]))
rig.frames(3)
rig.app.round.run(until_tick=max(0, round(60 * (float(sys.argv[2]) - 5))))
play_on(rig.stage, min(3, float(sys.argv[2]) - 2))
rig.frames(3)
started = time.process_time()
rig.frames(240)
print(1000 * (time.process_time() - started) / 240)
"""


def _output(checkout: Path, script: str, *arguments: object, quality: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as home:
        if quality:
            video = {"format": "cutaway.video", "version": 1, "quality": quality}
            (Path(home) / "video.json").write_text(json.dumps(video))
        environment = {**os.environ, "CUTAWAY_HOME": home, "ALSOFT_DRIVERS": "null", "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.check_output(command, cwd=checkout, env=environment, text=True)


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        archive = subprocess.check_output(["git", "archive", commit], cwd=shipped_root())
        subprocess.run(["tar", "-x", "-C", name], input=archive, check=True)
        for scene, *moment in json.loads(_output(Path(name), _FIND, *_SCENES)):
            theirs: list[float] = []
            ours: dict[str | None, list[float]] = {quality: [] for quality in _TARGETS}
            for _ in range(RUNS):
                theirs.append(float(_output(Path(name), _TIME, *moment)))
                for quality, times in ours.items():
                    times.append(float(_output(shipped_root(), _TIME, *moment, quality=quality)))
            for quality, times in ours.items():
                figure = f"{scene}/{quality or 'default'}"
                print(Figure(figure, median(times), "ms", _TARGETS[quality], median(theirs), commit).row(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
