"""Finds the part of a shader that can run, so that an edit to a helper that it never calls need not disturb it."""

import re
from functools import lru_cache

_HEAD = re.compile(r"^\w[\w \t]*[ \t](\w+)[ \t]*\([^;{}#]*\)\s*\{", re.MULTILINE)
_BRACE = re.compile(r"[{}]")
_WORD = re.compile(r"[A-Za-z_]\w*")


@lru_cache(maxsize=128)
def pruned(text: str) -> str:
    """Comment-free GLSL without blank lines or the functions that nothing reaches. When in doubt, they are kept."""
    pieces = _pieces(text) if "##" not in text else [("", text)]
    wanted, waiting = {"", "main"}, ["", "main"]
    while waiting:
        name = waiting.pop()
        named = {word for owner, code in pieces if owner == name for word in _WORD.findall(code)} - wanted
        wanted |= named
        waiting += named & {owner for owner, _ in pieces}
    kept = "".join(code for owner, code in pieces if owner in wanted)
    return "\n".join(filter(None, kept.split("\n")))


def _pieces(text: str) -> list[tuple[str, str]]:
    """The whole text in order: each function under its name, and what lies between them under none."""
    pieces, done = [], 0
    while head := _HEAD.search(text, done):
        end = _end_of_block(text, head.end())
        code = text[head.start() : end]
        plain = "#" not in code and text.count("{", done, head.start()) == text.count("}", done, head.start())
        pieces += [("", text[done : head.start()]), (head[1] if plain else "", code)]
        done = end
    return [*pieces, ("", text[done:])]


def _end_of_block(text: str, inside: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(text, inside):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end()
    return len(text)
