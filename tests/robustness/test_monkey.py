import json
import os
import subprocess
import sys

from tests.desktop import complaints
from tests.sampling import count


def test_a_monkey_raises_nothing_and_can_always_find_its_way_back_to_the_hub(desktop, tmp_path):
    events = count(1_000, 100_000)
    env = {**os.environ, "DISPLAY": desktop.display, "ALSOFT_DRIVERS": "null", "HOME": str(tmp_path)}
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.robustness.monkey", str(events), "1"]
    run = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (run.returncode, complaints(run.stderr)) == (0, [])
    report = json.loads(run.stdout)
    assert report["events"] >= events
    assert report["seen"].keys() >= {
        "Hub",
        "BridgeScreen",
        "DoombergScreen",
        "BruceScreen",
        "PauseMenu",
        "SettingsMenu",
    }
