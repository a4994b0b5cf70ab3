"""Builds fake_steam.c, and is a test's handle on one fresh copy of it."""

import ctypes
import shutil
import subprocess
from pathlib import Path

from game.steam.client import connect

SOURCE = Path(__file__).with_name("fake_steam.c")


def build(folder, packing):
    library = folder / f"packed-{packing}.so"
    flags = ["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", f"-DPACKING={packing}"]
    subprocess.run(["cc", *flags, "-o", library, SOURCE], check=True)
    return library


class FakeSteam:
    def __init__(self, built, folder, packing):
        self.path, self.packing = Path(shutil.copy(built, folder / "libsteam_api.so")), packing
        self.library = ctypes.CDLL(str(self.path))

    def connect(self):
        return connect(self.path, self.packing)

    def set(self, **values):
        kinds = {"submit_result": ctypes.c_int, "deleted_item": ctypes.c_uint64, "language": ctypes.c_char * 32}
        for name, value in values.items():
            kinds.get(name, ctypes.c_bool).in_dll(self.library, name).value = value

    def said(self, kind):
        """The rest of each line of its journal that begins with this word."""
        lines = (ctypes.c_char * 65536).in_dll(self.library, "journal").value.decode().splitlines()
        return [line.partition(" ")[2] for line in lines if line.partition(" ")[0] == kind]

    def add_friend(self, name, board, score):
        self.library.fake_friend(name.encode(), board.encode(), score)

    def install(self, folder):
        self.library.fake_install(bytes(folder))
