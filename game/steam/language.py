"""The language that the player has chosen for this game in Steam."""

from game.steam.client import steam

CODES = {
    "english": "en",
    "german": "de",
    "french": "fr",
    "spanish": "es",
    "latam": "es",
    "brazilian": "pt-BR",
    "portuguese": "pt-BR",
    "russian": "ru",
    "japanese": "ja",
    "schinese": "zh-Hans",
}
"""Ours, by Steam's name."""


def steam_language() -> str | None:
    """One of our codes. None without Steam, or for a language that we do not ship."""
    client = steam()
    name = client.call("GetCurrentGameLanguage") if client and client.running else None
    return CODES.get((name or b"").decode(errors="replace"))
