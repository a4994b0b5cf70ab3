"""Sprites, textures and models, read from the data folders."""
