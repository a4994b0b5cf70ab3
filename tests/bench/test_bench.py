"""What the benchmark prints. Its figures are not judged here: they depend on the machine."""

import json

from game.bench.figure import Figure
from game.bench.piles import WITH_BLASTS, pile
from game.cli.main import main
from game.doomberg.sim.events import Exploded
from game.doomberg.sim.machine import Machine


def test_json_gives_each_figure_with_its_baseline_and_verdict(capsys):
    assert main(["bench", "--json", "--quick", "--only", "simulation"]) == 0
    figures = {figure["name"]: figure for figure in json.loads(capsys.readouterr().out)["figures"]}
    heap = figures["simulation/doomberg/100-parts"]
    assert heap["ratio"] == heap["value"] / heap["baseline"]
    assert heap["met"] == (heap["ratio"] <= 1.5)
    assert figures["simulation/bruce/largest-board"]["baseline"] == heap["value"]


def test_a_row_says_when_a_target_is_missed():
    assert Figure("frame", 7, "ms", 3, 2, "one texture").row().endswith("MISSED")
    assert Figure("save", 200, "ms", 250).row().endswith("met")


def test_the_busiest_doomberg_scene_really_has_blasts_in_its_timed_seconds():
    machine = Machine(pile(100, WITH_BLASTS))
    assert sum(isinstance(event, Exploded) for _ in range(240) for event in machine.tick()) >= 5
