"""The shared palette. A colour is `#rrggbb` or `#rrggbbaa`."""

import functools

INK = "#2b2430"
CARD = "#fff8e3"
CREAM = "#f3e5c3"
KRAFT = "#e9c48b"
PENCIL = "#45424a"
PLUM = "#43204a"
SHADOW = "#2d1838"
WHITE = "#ffffff"
RED = "#e5483c"
ORANGE = "#f58a2c"
YELLOW = "#ffcf45"
GREEN = "#3fb950"
DARK_GREEN = "#1c7a3a"
PALE_GREEN = "#bfeaa4"
BLUE = "#3f8fdc"
PURPLE = "#8f5be0"
CLEAR = "#00000000"


@functools.lru_cache(maxsize=2048)
def rgba(colour: str) -> tuple[float, float, float, float]:
    red, green, blue, alpha = bytes.fromhex(colour[1:].ljust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255


def mix(first: str, second: str, amount: float) -> str:
    channels = (a + (b - a) * amount for a, b in zip(rgba(first), rgba(second), strict=True))
    return "#" + bytes(round(min(max(channel, 0), 1) * 255) for channel in channels).hex()


def darker(colour: str, amount: float = 0.25) -> str:
    return mix(colour, PLUM, amount)


def lighter(colour: str, amount: float = 0.35) -> str:
    return mix(colour, "#fffbe6", amount)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(min(max(opacity, 0), 1) * 255):02x}"
