"""From the hub, through the first shift and its report, into the second: the real window, and the pointer alone."""

import pytest

from game.bruce.play.campaign import shipped_board
from game.bruce.sim.commands import Tool
from game.bruce.view.hud.toolbelt import Pouches
from game.bruce.view.plan import Plan, footing
from game.stage.geometry import PAGE

BOARD = shipped_board("granny-1")
PLAN = Plan(BOARD)
POUCHES = Pouches((Tool.WRENCH, Tool.PLUNGER, Tool.MOP)).places
(LEAKING,) = BOARD.opening_leaks
(VALVE,) = BOARD.network.cuts(LEAKING, frozenset())[0]
LEAK, PUDDLE = PLAN.page_of(LEAKING), PLAN.to_page(*footing((LEAKING[0], BOARD.height - 1)))


def pick_up(program, tool):
    program.move(*POUCHES[tool])
    program.xdotool("mousedown", 1)
    program.wait_for("bruce-tool", name=tool)


def by_dragging(program, tool, at):
    pick_up(program, tool)
    program.move(1000, 300)
    program.move(*at)
    program.xdotool("mouseup", 1)


def by_tapping(program, tool, at):
    pick_up(program, tool)
    program.xdotool("mouseup", 1, "sleep", 0.25)
    program.tap(*at)


def press_once_it_has_popped_in(program, name):
    program.wait_until(lambda: name in program.buttons, name)
    place = [side * PAGE.width / program.size[0] for side in program.buttons[name]]
    program.wait_until(lambda: name not in program.buttons or program.tap(*place), f"{name} go")


@pytest.mark.parametrize("use", [by_dragging, by_tapping])
def test_the_first_shift_is_learnt_by_a_blast_in_the_face_and_leads_to_the_second(launch, use):
    program = launch("--speed", 9, "--size", "640x360")
    program.press("bruce")
    program.press("granny-1")
    program.wait_for("bruce", what="ShiftStarted")

    use(program, Tool.WRENCH, LEAK)
    program.wait_for("bruce", what="Soaked")
    program.tap(*PLAN.page_of(VALVE))
    program.wait_for("bruce", what="ValveTurned")
    use(program, Tool.WRENCH, LEAK)
    program.wait_for("bruce", what="LeakFixed")
    program.tap(*PLAN.page_of(VALVE))
    program.wait_for("bruce", what="ValveTurned")
    use(program, Tool.MOP, PUDDLE)
    program.wait_for("bruce", what="Mopped")

    assert program.wait_for("round")["leaks_fixed"] >= 1
    program.wait_for("bruce-view", name="report")
    press_once_it_has_popped_in(program, "next")
    program.wait_for("bruce-view", name="gag")
    program.tap(640, 360)
    program.wait_for("bruce-view", name="granny-2")
