"""Solids, written as glTF under models/. Run one with `python -m tools.models.NAME`."""
