"""Doodle Bridge's replays: a hand draws a bridge, tick by tick, and it is driven."""

from game.bridge.play.drawing import Drawing
from game.bridge.play.rules import RULES
from game.bridge.sim.commands import Command, Drag, Drive, Lift, Touch
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.ink import smoothed
from game.core.paths import shipped_root
from game.core.round import Round
from game.core.rulesets import NEWEST_RULES
from game.core.storage import write_document
from game.stage.geometry import Point, spline

STROKES: dict[str, list[Point]] = {
    "win": [(428, 524), (480, 514), (545, 490), (610, 474), (670, 470), (735, 478), (800, 498), (860, 516), (904, 522)],
    "crash": [
        (424, 524),
        (490, 512),
        (560, 506),
        (630, 506),
        (660, 498),
        (666, 450),
        (672, 400),
        (700, 420),
        (740, 492),
        (900, 522),
    ],
}
_WAIT_TICKS = 45


def main() -> None:
    rounds = [(name, Drawing((), rules=NEWEST_RULES), spline(knots, steps=9)) for name, knots in STROKES.items()]
    dare = Drawing.for_dare(DARES["dare-hoops"])
    rounds.append(("dare", dare, smoothed(DARES["dare-hoops"].gold_stroke, dare.ruleset)))
    for name, drawing, samples in rounds:
        first, *rest = [(round(x, 1), round(y, 1)) for x, y in samples]
        wait: list[Command | None] = [None] * _WAIT_TICKS
        played = Round(RULES, drawing.as_setup())
        for command in (*wait[:15], Touch(*first), *(Drag(*sample) for sample in rest), Lift(), *wait, Drive()):
            if command:
                played.send(command)
            played.tick()
        played.run()
        path = shipped_root() / "levels" / "bridge" / "replays" / f"{name}.json"
        write_document(path, played.replay().as_data(), keep_previous=False)
        print(f"levels/bridge/replays/{path.name}: {played.result()}")


if __name__ == "__main__":
    main()
