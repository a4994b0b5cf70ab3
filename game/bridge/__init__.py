"""Doodle Bridge."""
