"""The player's mods in the running game, and their page in Settings."""
