"""The three ways to play a shift."""

from enum import StrEnum


class Mode(StrEnum):
    LITTLE = "little"
    """Shorter and gentler."""
    PLUMBER = "plumber"
    MASTER = "master"
    """For an older player: it adds the jetter, gas and prevention."""
