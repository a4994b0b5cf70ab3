"""Files as the second release stored them. Never edit one."""

from pathlib import Path

HOME = Path(__file__).parent / "second" / "home"
MADE = HOME.with_name("made")

SHARE_CODES = sorted(MADE.glob("doomberg-*.txt"))
PLAYABLE = sorted([*MADE.glob("*.json"), *MADE.glob("*.toml")])
SAVES = sorted(
    [*HOME.glob("bridge/*"), HOME / "bruce/profiles.json", *HOME.glob("doomberg/**/*.json"), HOME / "mods.json"]
)
