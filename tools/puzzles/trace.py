"""A run in words: what happened when and where, and the chain of causes."""

from collections.abc import Iterator

from game.core.clock import TICK_S
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import NPC, CameToRest, Catapulted, Caught, Changed, Doomed, Event, Struck, Teleported
from game.doomberg.sim.machine import Machine


def trace(design: Contraption, limit_s: float) -> Iterator[str]:
    def name(owner: int) -> str:
        if owner < 0:
            return "NPC" if owner == NPC else "wall"
        part = design.parts[owner]
        return part.id if part.id and not part.id.startswith("#") else f"{part.type}{owner}"

    def words(event: Event) -> str:
        match event:
            case Struck(fresh=True) if {design.parts[max(0, at)].type for at in event[:2]} != {"domino"}:
                return f"{name(event.first)}*{name(event.second)}({event.x:.0f},{event.y:.0f}) v{event.speed:.0f}"
            case Changed():
                return f"{name(event.part)} {event.phase.name}({event.x:.0f},{event.y:.0f})"
            case Caught():
                return f"{name(event.field)}~{name(event.part)}"
            case Teleported():
                return f"{name(event.part)} teleported"
            case Catapulted():
                return f"{name(event.seesaw)} throws"
            case Doomed():
                return f"DOOM by {name(event.part)}, {event.doom}"
        return "at rest" if isinstance(event, CameToRest) else ""

    machine = Machine(design, limit_s)
    while not machine.finished:
        doomed, events = machine.doomed, machine.tick()
        yield from (f"{machine.ticks * TICK_S:.2f} {line}" for line in map(words, events) if line and not doomed)
        if CameToRest() in events:
            break
    if machine.scored:
        yield f"{machine.scored.links} links: " + " > ".join(link.kind for link in machine.scored.story)
