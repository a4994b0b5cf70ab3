"""Gives a spring its whole bounce against loose parts."""

from game.doomberg.sim.parts import Kind
from game.doomberg.sim.world import Contact, World


def rebound(world: World, contact: Contact, other: Kind) -> None:
    """pymunk multiplies restitutions, so a box would thud on a spring. This scales that bounce up to the spring's."""
    parts = world.physics.parts
    wanted = parts[Kind.SPRING].restitution
    shortfall = (1 + wanted) / (1 + wanted * parts[other].restitution) - 1
    if shortfall <= 0:
        return
    for piece in (contact.first, contact.second):
        change = (piece.body.velocity - world.velocity_before(piece)).projection(contact.normal)
        piece.body.velocity += change * shortfall
