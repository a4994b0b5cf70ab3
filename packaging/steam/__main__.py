import argparse
import sys

from game.cli.arguments import Parser
from game.core.desktop import path_in
from game.core.errors import CutawayError
from native import CHECKOUT
from steam import depots, store_art
from steam.sdk import Sdk

DIST = CHECKOUT / "dist"


def steam_id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f'"{text}" is not an id from Steamworks, as in `make steam APP_ID=480`')
    return int(text)


def main() -> None:
    parser = Parser(prog="python -m steam")
    jobs = parser.add_subparsers(dest="job", required=True)
    staging = jobs.add_parser("depots", help="stage the depots and write their build scripts")
    staging.add_argument("app_id", type=steam_id, metavar="APP_ID")
    staging.add_argument("depot_ids", type=steam_id, nargs="*", metavar="DEPOT_IDS")
    staging.add_argument("--sdk", default="", metavar="SDK", help="the Steamworks SDK's folder")
    jobs.add_parser("art", help="draw the store's pictures, the screenshots and the achievements' icons")
    arguments = parser.parse_args()
    if arguments.job == "art":
        store_art.render(DIST / "steam" / "art")
        print(f"steam: the pictures are in {DIST / 'steam' / 'art'}")
        return
    sdk = Sdk(path_in(arguments.sdk)) if arguments.sdk else None
    if sdk:
        sdk.check()
    script = depots.stage(DIST, arguments.app_id, arguments.depot_ids, sdk)
    if not sdk:
        print("steam: without SDK=FOLDER the depots lack Steam's library: no achievements, leaderboards or Workshop")
    print(f"steam: to upload, run: steamcmd +login ACCOUNT +run_app_build {script} +quit")


try:
    main()
except CutawayError as error:
    print("steam:", error, file=sys.stderr)
    sys.exit(2)
