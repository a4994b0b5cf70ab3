"""Doodle Bridge for the command line and for replays."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from game.bridge.play import ride_code
from game.bridge.play.dare_proof import book_faults
from game.bridge.play.drawing import DRAWING_FORMAT, FIRST_LEVEL, Drawing, decode_drawing
from game.bridge.sim.commands import COMMANDS, Command, Drive
from game.bridge.sim.crossing import Crossing, Snapshot
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.events import Event
from game.bridge.sim.world import WORLD_FORMAT, World, decode_world, load_world
from game.core.files import Document, convert
from game.core.replay import Replay, encode_command
from game.core.round import Round
from game.core.rules import Proof, Rules
from game.core.rulesets import NEWEST_RULES


class BridgeRules(Rules[Command, Event, Snapshot]):
    game = "bridge"
    commands = COMMANDS

    def start(self, setup: Mapping[str, Any], seed: int, source: str) -> Crossing:
        drawing = convert(setup, Drawing, source, "setup")
        return Crossing(drawing.ruleset, drawing.stroke, seed, drawing.the_dare)

    def recognises(self, document: Document) -> bool:
        return document.format in (DRAWING_FORMAT, WORLD_FORMAT)

    def drawing_of(self, document: Document) -> Drawing:
        """A world file stands for its hint."""
        if document.format == WORLD_FORMAT:
            return Drawing.of_hint(decode_world(document))
        return decode_drawing(document)

    def replay_of(self, document: Document) -> Replay:
        return self.driven(self.drawing_of(document))

    def driven(self, drawing: Drawing) -> Replay:
        """The round in which this drawing is driven at once."""
        return Replay(self.game, drawing.as_setup(), commands=(encode_command(0, Drive(), COMMANDS),))

    def levels(self) -> list[str]:
        return [str(FIRST_LEVEL), *DARES]

    def has_level(self, name: str) -> bool:
        return name in DARES or (re.fullmatch("[0-9]{1,18}", name) is not None and int(name) >= FIRST_LEVEL)

    def check(self, document: Document) -> Proof:
        world = self.drawing_of(document).world
        return Proof(document.source, self._faults(world) if world else ())

    def check_shipped(self) -> Iterator[Proof]:
        yield Proof(f"{self.game}/{FIRST_LEVEL}", self._faults(load_world(NEWEST_RULES)))
        for name, faults in book_faults():
            yield Proof(f"{self.game}/{name}", faults)

    def document_in_code(self, text: str) -> Document | None:
        return ride_code.document_in_code(text)

    def _faults(self, world: World) -> tuple[str, ...]:
        faults = []
        traced = Drawing.of_hint(world)
        if cause := self._crash_cause(traced):
            faults.append(f"tracing the hint ends in a crash ({cause})")
        if self._crash_cause(replace(traced, stroke=())) != "pit":
            faults.append("without a bridge the bike does not fall into the pit")
        return tuple(faults)

    def _crash_cause(self, drawing: Drawing) -> object:
        played = Round.of(self, self.driven(drawing))
        played.run()
        return played.current.cause


RULES = BridgeRules()
