"""`make test` samples; `make prove` runs the full counts."""

import os

PROVING = bool(os.environ.get("CUTAWAY_PROVE"))


def count(sample, full):
    return full if PROVING else sample
