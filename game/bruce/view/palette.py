"""The colours of Bruce's basement, beyond the stage's own."""

from game.bruce.sim.level.network import Fluid

CREAM, FOAM, LAMPLIGHT = "#fff6e0", "#e4f8ff", "#fff3c0"
RED, ORANGE, GOLD, GREEN = "#e8343c", "#ff8a1e", "#ffd23f", "#5dc262"
COLD, GREASE, IRON = "#2fa8ee", "#f4cb32", "#5c6384"
SOFT_INK = "#44485e"
"""For scenery, which must not compete with what can be played."""

IN_PIPE = {
    Fluid.COLD: COLD,
    Fluid.HOT: "#ff6f2c",
    Fluid.GREASE: GREASE,
    Fluid.GREY: "#35b3a680",
    Fluid.SEWAGE: "#b9853a99",
}
"""The iron shows through what runs in the drains, so that the eye goes to the supply."""
LOOSE = {"water": "#55c3f5", "sewage": "#bb8d44", "grease": GREASE}


def look_of(fluid: Fluid) -> str:
    """Which of the three loose liquids it is drawn as."""
    return fluid.value if fluid in (Fluid.SEWAGE, Fluid.GREASE) else "water"
