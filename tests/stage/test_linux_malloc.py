"""Reading art on a second thread must not corrupt the heap."""

import subprocess
import sys

import pytest

BOTH_ALLOCATORS_AT_ONCE = """
import ctypes, pathlib, sys, threading
from panda3d.core import Texture
from game.stage.assets.prefetch import Prefetcher

libc, kept, done = ctypes.CDLL(None), [], threading.Event()
libc.malloc.restype = ctypes.c_void_p
libc.mallopt(-3, 2 << 20)
libc.mallopt(-1, 8 << 20)
sys.setswitchinterval(1e-5)

def read(path):
    for _ in range(4000):
        kept.append(Texture())
        kept[-1].setup_2d_texture(160, 160, Texture.T_unsigned_byte, Texture.F_rgba8)
        kept[-1].make_ram_image()
    done.set()

Prefetcher(read).start(pathlib.Path("art"))
for _ in range(200_000):
    if done.is_set():
        break
    libc.calloc(140_000, 1)
    libc.free(ctypes.c_void_p(libc.malloc(300_000)))
    libc.malloc_trim(0)
done.wait()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a program break to share")
def test_panda3d_can_allocate_on_the_art_thread_while_glibc_does_on_the_main_one():
    assert subprocess.run([sys.executable, "-c", BOTH_ALLOCATORS_AT_ONCE], timeout=120).returncode == 0
