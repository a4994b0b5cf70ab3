"""Files as the first release stored them. Never edit one: a new version of a format gets a new folder."""

from pathlib import Path

HOME = Path(__file__).parent / "first" / "home"
"""A player's folder, written by the game."""
MADE = HOME.with_name("made")
"""What level makers, artists and the browser game write."""

SHARE_CODES = sorted(HOME.glob("doomberg/shared/*.txt"))
PLAYABLE = sorted([*MADE.glob("*.*"), *HOME.glob("replays/*"), *HOME.glob("doomberg/shared/*.json")])
SAVES = sorted(set(HOME.rglob("*.json")).difference(PLAYABLE))
