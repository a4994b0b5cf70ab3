"""Silences C libraries, which write their troubles straight to the process's descriptors."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

OUTPUT, ERRORS = 1, 2


@contextlib.contextmanager
def quietly(descriptor: int = ERRORS) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # a Windows program may have neither
            kept = os.dup(descriptor)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, descriptor)
            os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), descriptor)
        yield
