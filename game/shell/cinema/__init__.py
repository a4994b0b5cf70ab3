"""Watching a run again: scrubbing it, saving it, and turning it into a GIF."""
