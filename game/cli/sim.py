"""`cutaway sim`: rounds without a window, one JSON line each."""

import argparse
import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game import catalog, importer
from game.cli.arguments import seed_list
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.errors import CutawayError
from game.core.files import read_document
from game.core.replay import LONGEST_REPLAY_TICKS
from game.core.round import Round
from game.core.storage import write_document

SUMMARY = "run drawings, designs, replays or bots without a window"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a file of ours, or a share code")
    parser.add_argument("--level", metavar="ID", help="the level, or level file, that a bot plays")
    parser.add_argument(
        "--bot", metavar="NAME", help="idle, mopper, shutoff, child, reflex, planner, plain-planner or jet-planner"
    )
    parser.add_argument("--seed", type=seed_list, metavar="N", help="a seed, or a range such as 1-20 (default 1)")
    parser.add_argument("--at", type=_moment, metavar="SECONDS", help="run to that moment, finished or not")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--little", action="store_true", help="play as Little Plumber")
    mode.add_argument("--master", action="store_true", help="play as Master Plumber")
    parser.add_argument("--plumbers", type=int, choices=(1, 2), help="2 lets the bot play the apprentice too")
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the last round as a replay")


def run(arguments: argparse.Namespace) -> int:
    for_a_bot = (arguments.level, arguments.bot, arguments.seed, arguments.little, arguments.master, arguments.plumbers)
    if arguments.files and any(for_a_bot):
        raise CutawayError("sim: give files, or --level and --bot, not both")
    if not arguments.files and not (arguments.level and arguments.bot):
        raise CutawayError("sim: give files to run, or --level and --bot")
    in_files = (catalog.round_of(importer.document_named(named)) for named in arguments.files)
    unprinted: OSError | None = None
    for played in in_files if arguments.files else _bot_rounds(arguments):
        if arguments.at is None:
            played.run()
        line = played.result() if arguments.at is None else played.result_at(ticks_in(arguments.at))
        try:
            print(json.dumps(line), flush=True)
        except OSError as error:
            if not arguments.record:
                raise
            unprinted = error  # the replay is still wanted
    if arguments.record:
        write_document(arguments.record, played.replay().as_data())
    if unprinted:
        raise unprinted
    return 0


def _moment(text: str) -> float:
    longest = LONGEST_REPLAY_TICKS // TICKS_PER_SECOND
    with contextlib.suppress(ValueError):
        if 0 <= (seconds := float(text)) <= longest:
            return seconds
    raise argparse.ArgumentTypeError(f"expected seconds from 0 to {longest}")


def _bot_rounds(arguments: argparse.Namespace) -> Iterator[Round[Any, Any, Any]]:
    if arguments.level.lower().endswith(".toml"):
        game, level = catalog.game_of(read_document(Path(arguments.level))), arguments.level
    else:
        game, level = catalog.find_level(arguments.level)
    rules = game.rules()
    if rules.bots and arguments.bot not in rules.bots:
        raise CutawayError(f'--bot: "{arguments.bot}" is not one of {", ".join(rules.bots)}')
    for seed in arguments.seed or [1]:
        replay = rules.bot_replay(
            level,
            arguments.bot,
            seed,
            little=arguments.little,
            master=arguments.master,
            plumbers=arguments.plumbers or 1,
        )
        yield Round.of(rules, replay)
