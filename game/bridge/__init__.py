"""Doodle Bridge: draw one line, and a motorbike tries to ride it over a pit."""
