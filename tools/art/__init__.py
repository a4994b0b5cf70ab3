"""Vector art, rasterised into the sheets under assets/sprites/. Run one with `python -m tools.art.NAME`."""
