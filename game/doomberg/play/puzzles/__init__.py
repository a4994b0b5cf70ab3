"""Puzzles: their files, progress, making and proof."""
