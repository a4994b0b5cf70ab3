"""Cutaway: three hand-drawn physics games. Everything under this package is internal."""

__version__ = "0.1.0"
