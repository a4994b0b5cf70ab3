"""Pipes, valves, pressure and what goes wrong with them."""
