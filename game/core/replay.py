"""A round as data: how it was set up, and which commands came at which tick."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import msgspec

from game.core.clock import ticks_in
from game.core.errors import FileError
from game.core.files import Document, convert
from game.core.paths import cached_data
from game.core.ruleset_files import ruleset_document
from game.core.rulesets import rules_in, version_for
from game.core.spelling import plain, with_plain_keys
from game.core.storage import document_data

FORMAT = "cutaway.replay"
VERSION = 2
LONGEST_REPLAY_TICKS = ticks_in(4 * 60 * 60)
MOST_COMMANDS = 50_000

Tick = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_REPLAY_TICKS)]


@dataclass(frozen=True)
class Replay:
    game: str
    setup: dict[str, Any]
    """The whole level or design, as plain data, so that the replay stands alone. Its `rules` names the ruleset."""
    seed: int = 0
    commands: Annotated[tuple[dict[str, Any], ...], msgspec.Meta(max_length=MOST_COMMANDS)] = ()
    """Each is `{"tick": 12, "do": NAME, ...}`, with the command's own fields after those."""
    ticks: Tick | None = None
    """Where the recording stops. None plays on until the round ends."""
    outcome: dict[str, Any] = field(default_factory=dict)

    def as_data(self) -> dict[str, Any]:
        """In a file, `rules` stands beside the setup, as it does at the top of every other kind of file."""
        rules = rules_in(self.setup)
        setup = {key: value for key, value in self.setup.items() if key != "rules"}
        body = {"rules": rules, **msgspec.to_builtins(replace(self, setup=setup))}
        return {**document_data(body, FORMAT, version_for(rules)), "rules_hash": _rules_hash(self.game, rules)}


@dataclass(frozen=True)
class _Heading:
    tick: Tick
    do: str


def decode_replay(document: Document) -> Replay:
    replay = document.decode(Replay, FORMAT, VERSION)
    setup = with_plain_keys(replay.setup)
    return replace(replay, setup={**setup, "rules": document.data.get("rules", rules_in(setup))})


def encode_command(tick: int, command: object, kinds: Mapping[str, type[Any]]) -> dict[str, Any]:
    name = next(name for name, kind in kinds.items() if type(command) is kind)
    return {"tick": tick, "do": name, **msgspec.to_builtins(command)}


def decode_commands(replay: Replay, kinds: Mapping[str, type[Any]], source: str) -> dict[int, list[Any]]:
    """The replay's commands as objects, by tick."""
    script: dict[int, list[Any]] = {}
    for index, entry in enumerate(replay.commands):
        place = f"commands[{index}]"
        heading = convert(entry, _Heading, source, place)
        if not (kind := kinds.get(plain(heading.do))):
            raise FileError(source, f'"{heading.do}" is not one of {", ".join(kinds)}', f"{place}.do")
        script.setdefault(heading.tick, []).append(convert(entry, kind, source, place))
    return script


@cached_data
def _rules_hash(game: str, rules: int) -> str:
    return digest(ruleset_document(game, rules).data)


def digest(state: object) -> str:
    """A hash of plain data and dataclasses, exact to the last bit of every float."""
    return hashlib.sha256(msgspec.msgpack.encode(state)).hexdigest()[:16]
