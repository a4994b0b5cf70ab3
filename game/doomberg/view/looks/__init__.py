"""The table of looks: one `PartLook` for each kind of part, in the file of its family."""

from game.doomberg.sim.design import Kind
from game.doomberg.view.looks import fan, magnet, portal, toys
from game.doomberg.view.looks.look import PartLook

LOOKS: dict[Kind, PartLook] = {**toys.LOOKS, **fan.LOOKS, **magnet.LOOKS, **portal.LOOKS}
