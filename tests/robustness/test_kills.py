"""The program is killed at random moments, with no chance to save, and opened again."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.core.clock import TICKS_PER_SECOND
from game.core.storage import Storage
from game.shell.app import App
from tests.player import Player
from tests.robustness import at_work
from tests.sampling import count

MOST_LOST_S = 10


def killed_at_work(name, seed):
    """Each move's time and work, up to the kill."""
    luck = random.Random(seed)
    command = [sys.executable, "-m", at_work.__name__, name, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        lines = [process.stdout.readline() for _ in range(luck.randrange(14, 24))]
        time.sleep(luck.uniform(0, 0.1))
        process.kill()
        lines += process.stdout.readlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("seed", range(count(len(at_work.ACTIVITIES), 200)))
def test_a_kill_loses_at_most_ten_seconds(stage, home, seed):
    name, activity = list(at_work.ACTIVITIES.items())[seed % len(at_work.ACTIVITIES)]
    moves = killed_at_work(name, seed)
    recent = [work for time_s, work in moves if time_s >= moves[-1][0] - MOST_LOST_S]

    player = Player(App(stage, Storage(home)))
    at_work.open_at(player, activity, activity.level if activity.resumed_at_level else None)
    activity.come_back(player)
    found = at_work.summary(activity.work(player.screen))

    assert not player.app.storage.notices
    assert len(set(recent)) > 2, "the moves did no work"
    if isinstance(found, int):
        assert found >= recent[-1] - MOST_LOST_S * TICKS_PER_SECOND > 0
    else:
        assert found in recent
