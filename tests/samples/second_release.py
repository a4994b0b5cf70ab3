"""Files as the second release stored them. Never edit one."""

from pathlib import Path

HOME = Path(__file__).parent / "second" / "home"
MADE = HOME.with_name("made")

SHARE_CODES = sorted(MADE.glob("doomberg-*.txt"))
PLAYABLE = sorted([*MADE.glob("*.json"), *MADE.glob("*.toml")])
SAVES = sorted(path for path in HOME.rglob("*.json") if not path.name.startswith(("unfinished", "workshop")))
