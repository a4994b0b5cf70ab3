import argparse
import sys
from pathlib import Path

from game.core.errors import CutawayError
from native import CHECKOUT
from native.build import build
from native.platforms import chosen

parser = argparse.ArgumentParser(prog="make dist", description="Build native archives.")
parser.add_argument("platforms", nargs="*", metavar="PLATFORM", help="linux, windows or macos; all by default")
parser.add_argument("--build-dir", type=Path, default=CHECKOUT / "build")
parser.add_argument("--dist-dir", type=Path, default=CHECKOUT / "dist")
arguments = parser.parse_args()
try:
    build(chosen(arguments.platforms), arguments.build_dir.resolve(), arguments.dist_dir.resolve())
except CutawayError as error:
    print("dist:", error, file=sys.stderr)
    sys.exit(2)
