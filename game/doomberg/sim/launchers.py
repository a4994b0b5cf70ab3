"""Springs and seesaws, where the solver alone would only thud."""

from pymunk import BB, ShapeFilter

from game.doomberg.sim.design import Kind
from game.doomberg.sim.world import Contact, Piece, World

RIDER_REACH_PX, RIDER_HEIGHT_PX = 70.0, 45.0


def rebound(world: World, contact: Contact, other: Kind) -> None:
    """pymunk multiplies restitutions, so a box would thud on a spring. This scales that bounce up to the spring's."""
    parts = world.physics.parts
    wanted = parts[Kind.SPRING].restitution
    shortfall = (1 + wanted) / (1 + wanted * parts[other].restitution) - 1
    # A spring that rolls into a seesaw's lip has to stay aboard.
    if shortfall <= 0 or other is Kind.SEESAW:
        return
    nx, ny = contact.normal
    for piece in (contact.first, contact.second):
        dvx, dvy = world.jolt(piece)
        extra = (dvx * nx + dvy * ny) * shortfall
        world.kick(piece, extra * nx, extra * ny)


def catapult(world: World, plank: Piece, weight: Piece) -> list[Piece]:
    """A weight has landed on a plank: flings what rides on its other arm, and says what that was."""
    side = plank.body.world_to_local(weight.body.position).x
    nearby = world.space.bb_query(BB.newForCircle(plank.body.position, RIDER_REACH_PX), ShapeFilter())
    riders = []
    for piece in (world.pieces[shape.body.id] for shape in nearby if shape.body):
        along, down = plank.body.world_to_local(piece.body.position)
        aboard = along * side < 0 and abs(along) < RIDER_REACH_PX and -RIDER_HEIGHT_PX < down < 0
        if aboard and piece.kind and piece.kind is not Kind.SEESAW:
            (dvx, dvy), whip = world.jolt(piece), world.physics.seesaw.whip
            if -dvy > world.physics.collision_speed:
                world.kick(piece, dvx * whip, dvy * whip)
            riders.append(piece)
    return riders
