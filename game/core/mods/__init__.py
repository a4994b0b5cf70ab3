"""Mods: folders or zips of data that are laid over ours."""
