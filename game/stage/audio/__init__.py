"""Sound effects, voices and music."""
