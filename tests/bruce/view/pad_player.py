"""The real program, with a virtual pad in the hands of a second player: `python -m tests.bruce.view.pad_player`.

She joins the first shift, shuts the valve while the mouse is dragging the wrench, and opens it after the repair.
Each of her waits ends when the program is told to quit, or when her patience runs out.
"""

import sys
import time

from game.cli.main import main
from game.stage.stage import Stage
from tests.desktop import PATIENCE_S
from tests.virtual_pad import FRAME_S, VirtualPad


def play(stage):
    def wait_until(condition, step=lambda: stage.frame(FRAME_S)):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            step()
            if not stage.running:
                sys.exit()
            assert time.monotonic() < deadline, "the pad's player gave up waiting"

    view, pad = stage.screen.shift, VirtualPad(stage)
    board = view.plan.board
    (valve,) = board.network.cuts(*board.opening_leaks, frozenset())[0]
    wait_until(lambda: view.belt.hands[0].dragging)
    pad.click("y")
    pad.tap(*view.plan.page_of(valve))
    wait_until(lambda: view.played.current.patches)
    pad.tap(*view.plan.page_of(valve))
    wait_until(lambda: not view.played.current.shut)
    wait_until(lambda: view.played.over, lambda: stage.skip(1, frame_s=0.2))
    wait_until(lambda: False)


if __name__ == "__main__":
    Stage.run = play
    sys.exit(main())
