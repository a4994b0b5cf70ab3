"""Writes the named tunes, or all of them, to assets/music."""

import argparse

from tools.music import bruce_tunes, doomberg_tunes, menu_tunes
from tools.music.score import write_music

TUNES = menu_tunes.TUNES | bruce_tunes.TUNES | doomberg_tunes.TUNES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TUNES))
    names = parser.parse_args().names
    if unknown := set(names) - set(TUNES):
        parser.error(f"there is no tune named {min(unknown)}")
    for name in names or TUNES:
        write_music(name, TUNES[name]())
        print(f"assets/music/{name}", flush=True)


if __name__ == "__main__":
    main()
