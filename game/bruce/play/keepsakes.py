"""What the van keeps: the things that clogs cough up, and the hats that stars earn. Profiles keep both by name."""

from game.bruce.sim.places import Building

FINDS = {find: building for building in Building for find in building.finds}
"""Where each one hides."""

HATS = {
    "cork": 1,
    "party": 4,
    "pirate": 9,
    "viking": 15,
    "chef": 22,
    "bunny": 30,
    "propeller": 40,
    "wizard": 52,
    "shark": 66,
}
"""The stars that earn each one, counted over every shift and mode."""
