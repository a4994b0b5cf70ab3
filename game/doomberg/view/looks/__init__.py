"""The table of looks: one `PartLook` for each kind of part, in the file of its family."""

from game.doomberg.sim.design import Kind
from game.doomberg.view.looks import fan, fire, magnet, portal, power, ropes, scenery, toys
from game.doomberg.view.looks.look import PartLook

_FAMILIES = (toys, fan, magnet, portal, ropes, power, fire, scenery)
LOOKS: dict[Kind, PartLook] = {kind: look for family in _FAMILIES for kind, look in family.LOOKS.items()}
