"""Keeps two allocators from corrupting each other on Linux."""

import ctypes
import functools
import mmap
import sys


@functools.cache
def close_the_break() -> None:
    """Call it before a second thread uses Panda3D.

    Panda3D's allocator and glibc's both move the program break, with no lock in common, so one thread can give back
    memory that another has just taken. With a page of ours on either side of the break, both use `mmap` instead.
    """
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc is None:
        return
    libc.sbrk.restype = ctypes.c_void_p
    page = mmap.PAGESIZE
    taken = 2 * page - libc.sbrk(ctypes.c_ssize_t(0)) % page
    end = libc.sbrk(ctypes.c_ssize_t(taken)) + taken
    no_access, flags = 0, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
    libc.mmap(ctypes.c_void_p(end), ctypes.c_size_t(page), no_access, flags, -1, ctypes.c_ssize_t(0))
