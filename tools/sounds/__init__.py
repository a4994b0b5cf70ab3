"""Scripts that synthesise the effects and the music: `python -m tools.sounds.NAME`."""
