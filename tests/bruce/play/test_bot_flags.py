"""`cutaway sim --bot`, and the bots that it names."""

import json

import pytest
from msgspec.structs import replace

from game.bruce.play.bots.driver import bots_for
from game.bruce.play.campaign import shipped_board
from game.bruce.play.rules import RULES
from game.bruce.sim.modes import Mode
from game.cli.main import main


def sim(capsys, *words):
    assert main(["sim", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_two_master_plumbers_both_mend_and_their_replay_ends_the_same_way(tmp_path, capsys):
    replay = str(tmp_path / "two.json")
    line = sim(capsys, "--level", "granny-4", "--bot", "planner", "--plumbers", "2", "--master", "--record", replay)
    assert line["rules"] == 2 and line["gas_leaks_fixed"] and len(line["mends_by"]) == 2 and all(line["mends_by"])
    again = sim(capsys, replay)
    assert "reproduced" not in again and (again["score"], again["mends_by"]) == (line["score"], line["mends_by"])


class Untold:
    """Keeps from a bot the valves that Bruce would point at, and where the gas is."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, now):
        leaks = tuple(replace(leak, valves=()) for leak in now.leaks)
        return self.bot.choose(replace(now, leaks=leaks, gas=replace(now.gas, hissing=now.gas.hissing and (0, 0))))


@pytest.mark.parametrize("name", ["child", "reflex", "planner"])
def test_no_bot_is_told_which_valve_to_shut_or_where_the_gas_is(name):
    board, (told,), (untold,) = shipped_board("sewer-2"), bots_for([name], 1), bots_for([name], 1)
    assert RULES.played_by(Untold(untold), board, 1, Mode.MASTER) == RULES.played_by(told, board, 1, Mode.MASTER)
