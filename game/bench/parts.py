"""Runs each part of the benchmark in a process of its own, so that none finds what another has loaded."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

from game.bench.figure import Figure
from game.core.errors import CutawayError
from game.core.files import convert
from game.core.paths import data_roots

KINDS = ("frames", "scenes", "simulation", "launch", "memory", "reload", "rewind")
_RENDERER, _SIZE = "CUTAWAY_BENCH_RENDERER", "CUTAWAY_BENCH_SIZE"


def choose_drawing(path: str, size: tuple[int, int]) -> None:
    """For every process that this one starts."""
    os.environ.update({_RENDERER: path, _SIZE: json.dumps(size)})


def size_px() -> tuple[int, int]:
    width, height = json.loads(os.environ.get(_SIZE, "[1280, 720]"))
    return width, height


def renderer() -> str:
    return os.environ.get(_RENDERER, "auto")


def figures_of(kind: str, *, quick: bool) -> Iterator[Figure]:
    from concurrent.futures.thread import ThreadPoolExecutor  # every launch imports this module

    cases = getattr(importlib.import_module(f"game.bench.{kind}"), "CASES", ("",))
    with ThreadPoolExecutor(os.cpu_count() if kind == "memory" else 1) as pool:  # only memory is not timed
        for lines in pool.map(partial(_lines_from, kind, quick=quick), cases):
            yield from (convert(json.loads(line), Figure, "bench") for line in lines)


def _lines_from(kind: str, case: str, *, quick: bool) -> list[str]:
    words = ["--part", f"{kind}:{case}", *(["--quick"] if quick else [])]
    with tempfile.TemporaryDirectory() as empty_home:
        environment = {**os.environ, "CUTAWAY_HOME": empty_home, "ALSOFT_DRIVERS": "null"}
        done = subprocess.run(command(*words), env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or [f"status {done.returncode}"])[-1]
        raise CutawayError(f"bench: {kind} {case} failed: {cause.removeprefix('cutaway: ')}")
    return done.stdout.splitlines()


def run_part(part: str, *, quick: bool) -> None:
    """In the child. Each kind's module offers `measure(case, quick)`, and may list its `CASES`."""
    kind, _, case = part.partition(":")
    if kind not in KINDS:
        raise CutawayError(f'--part: "{kind}" is not one of {", ".join(KINDS)}')
    for figure in importlib.import_module(f"game.bench.{kind}").measure(case, quick):
        print(json.dumps(figure.as_data()), flush=True)


def command(*words: str) -> list[str]:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    overlay = ["--data", str(data_roots()[0])] if len(data_roots()) > 1 else []
    return [*program, "bench", *overlay, *words]
