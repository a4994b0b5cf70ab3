"""Reloading edited files in the running game."""
