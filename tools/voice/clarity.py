"""Whether a transcript says what a line meant. Only spelling and punctuation are forgiven."""

import re

SPELLINGS = {
    "1": "one",
    "2": "two",
    "3": "three",
    "gonna": "goingto",
    "greece": "grease",
    "yacker": "yakka",
    "plummer": "plumber",
}


def is_clear(line: str, heard: str) -> bool:
    return _letters(line) == _letters(heard)


def _letters(text: str) -> str:
    return "".join(SPELLINGS.get(word, word) for word in re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))
