"""What we ask of glibc's allocator. With any other C library, these do nothing."""

import ctypes
import functools
import mmap
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARE_HEAP_BYTES, _LARGE_BLOCK_BYTES = 8 << 20, 2 << 20
_FAILED = ctypes.c_void_p(-1).value


@functools.cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


@functools.cache
def close_the_break() -> bool:
    """Makes it safe for a second thread to use Panda3D, and says whether it is.

    Panda3D's allocator and glibc's both move the program break, with no lock in common, so one thread can give back
    memory that another has just taken. With a page of ours on either side of the break, both use `mmap` instead.
    """
    libc = _glibc()
    if libc is None:
        return True
    libc.sbrk.restype = libc.mmap.restype = ctypes.c_void_p
    page = mmap.PAGESIZE
    taken = 2 * page - libc.sbrk(ctypes.c_ssize_t(0)) % page
    start = libc.sbrk(ctypes.c_ssize_t(taken))
    if start == _FAILED:
        return True  # something already lies beyond the break
    end = start + taken
    no_access, flags = 0, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
    fence = libc.mmap(ctypes.c_void_p(end), ctypes.c_size_t(page), no_access, flags, -1, ctypes.c_ssize_t(0))
    return bool(fence == end or libc.sbrk(ctypes.c_ssize_t(page)) == _FAILED)


def keep_few_spare_blocks() -> None:
    """Left alone, glibc learns to keep picture-sized blocks, which the thread that reads art never gives back."""
    if libc := _glibc():
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
        libc.mallopt(_M_TRIM_THRESHOLD, _SPARE_HEAP_BYTES)


def trim() -> None:
    """It keeps what is freed in the middle of its heap until it is asked."""
    if libc := _glibc():
        libc.malloc_trim(0)
