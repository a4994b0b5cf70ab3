"""The shader artist's workbench: the real game, at any moment, with its effects laid open."""
