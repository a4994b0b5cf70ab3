"""The colours of Bruce's basement, beyond the stage's own."""

CREAM, FOAM, LAMPLIGHT = "#fff6e0", "#e4f8ff", "#fff3c0"
RED, ORANGE, GOLD, GREEN = "#e8343c", "#ff8a1e", "#ffd23f", "#5dc262"
COLD, GREASE, IRON = "#2fa8ee", "#f4cb32", "#5c6384"
SOFT_INK = "#44485e"
"""For scenery, which must not compete with what can be played."""
DEEP = "#17508f"
"""The ink round water."""
