"""Editing a machine: placing, selecting and undoing."""
