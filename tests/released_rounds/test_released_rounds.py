"""Under a released ruleset, every round ends for ever as it did in the release that froze it.

Each line of `rules-N-GAME.jsonl` holds a file and the `sim` line that the release printed for it: every round that
shipped with it, and 200 random ones. No script rewrites them. If one fails, mend the simulation.
"""

import json
import platform
import sys
from pathlib import Path

import pytest
from numpy._core._multiarray_umath import __cpu_features__

from game import catalog
from game.core.files import Document

ROUNDS = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("rules-*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]
ROUNDS_ALIKE = sys.platform == "linux" and platform.machine() == "x86_64" and __cpu_features__["AVX2"]


@pytest.mark.skipif(not ROUNDS_ALIKE, reason="other processors and maths libraries round differently")
@pytest.mark.parametrize("stored", ROUNDS, ids=lambda stored: stored["name"])
def test_a_round_ends_as_it_did_in_its_release(stored):
    played = catalog.round_of(Document(stored["name"], stored["file"]))
    played.run()
    line = json.loads(json.dumps(played.result()))
    assert {field: line[field] for field in stored["line"]} == stored["line"]
    assert line["rules"] == stored["file"].get("rules", 1)
    assert played.reproduced
