"""Builds the folders that run without Python."""

from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGING.parent
