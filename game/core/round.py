"""One round being played or watched: a simulation, with its commands recorded by tick."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from game.core import progress
from game.core.clock import ticks_in
from game.core.files import check_known
from game.core.mods.levels import rules_are_changed
from game.core.replay import LONGEST_REPLAY_TICKS, Replay, decode_commands, digest, encode_command
from game.core.rules import Command, Event, Rules, Snapshot
from game.core.rulesets import NEWEST_RULES, rules_in

_USUAL_TICKS = ticks_in(60)


class Round(Generic[Command, Event, Snapshot]):
    def __init__(
        self, rules: Rules[Command, Event, Snapshot], setup: Mapping[str, Any], seed: int = 0, source: str = "round"
    ) -> None:
        self.rules, self.setup, self.seed = rules, dict(setup), seed
        self.rules_number = rules_in(setup)
        check_known(self.rules_number, NEWEST_RULES, source, "rules")
        self.under_changed_rules = rules_are_changed(rules.game)
        self.ticks = 0
        self._simulation = rules.start(setup, seed, source)
        self._script: dict[int, list[Command]] = {}
        self._watched: Replay | None = None
        self._recorded: list[dict[str, Any]] = []
        self._result: dict[str, Any] | None = None
        self.current: Snapshot = self._simulation.snapshot()
        self.previous: Snapshot = self.current

    @classmethod
    def of(
        cls, rules: Rules[Command, Event, Snapshot], replay: Replay, source: str = "replay"
    ) -> "Round[Command, Event, Snapshot]":
        """A round that sends itself a replay's commands."""
        script = decode_commands(replay, rules.commands, source)
        played = cls(rules, replay.setup, replay.seed, source)
        played._script, played._watched = script, replay
        played._settle()
        return played

    @property
    def over(self) -> bool:
        """Whether the outcome is settled, or the replay being watched has run out."""
        return self._result is not None

    @property
    def finished(self) -> bool:
        """Whether the game itself came to an end, which a replay that was cut short never does."""
        return self._simulation.finished

    @property
    def from_replay(self) -> bool:
        return self._watched is not None

    @property
    def earns_records(self) -> bool:
        """Whether its result may be kept as stars, scores, times, badges or achievements."""
        return not (self.from_replay or self.under_changed_rules)

    def whole_replay(self) -> Replay:
        """As `replay`, but a recording that is being watched comes whole, however far it has got."""
        return self._watched or self.replay()

    @property
    def expected_ticks(self) -> int | None:
        """Where the replay being watched says that it stops."""
        return self._watched.ticks if self._watched else None

    @property
    def reproduced(self) -> bool:
        """False once a replay has ended otherwise than it was recorded."""
        return bool((self._result or {}).get("reproduced", True))

    @property
    def watching(self) -> bool:
        return self.from_replay and not self.over

    def send(self, command: Command) -> None:
        """Queues a player's command for the next tick. It is ignored while a replay is being watched."""
        if not self.watching:
            self._script.setdefault(self.ticks, []).append(command)

    def tick(self) -> Sequence[Event]:
        events = self.advance()
        self.previous, self.current = self.current, self._simulation.snapshot()
        return events

    def run(self, until_tick: int = LONGEST_REPLAY_TICKS) -> list[Event]:
        """Runs to the end, or to a tick, without taking snapshots on the way."""
        events: list[Event] = []
        expected = min(until_tick, self.expected_ticks or _USUAL_TICKS)
        while not self.over and self.ticks < until_tick:
            events += self.advance()
            progress.report(self.ticks / expected)
        self.previous = self.current = self._simulation.snapshot()
        return events

    def result_at(self, tick: int) -> dict[str, Any]:
        """Runs to a tick, whether the round finishes before it or not, and gives the `cutaway sim` line of then."""
        while self.ticks < tick:
            self.advance()
        self.previous = self.current = self._simulation.snapshot()
        astray = {} if self.reproduced else {"reproduced": False}
        return {**self._result_now(), **self.rules.fields_at(self.current), **astray}

    def take_over(self) -> None:
        """Hands a watched round to the player from this tick on: this is how a saved round resumes."""
        self._watched = None
        self._script.clear()
        if not self._simulation.finished:
            self._result = None

    def result(self) -> dict[str, Any]:
        """The `cutaway sim` line: as of the finish, or of now if there has been none."""
        return self._result or self._result_now()

    def replay(self) -> Replay:
        """The round up to its finish, or up to now."""
        result = self.result()
        outcome = {key: value for key, value in result.items() if key not in _NOT_OUTCOME}
        commands = tuple(self._recorded)
        return Replay(self.rules.game, self.setup, self.seed, commands, result["ticks"], outcome)

    def snapshot(self) -> Snapshot:
        return self._simulation.snapshot()

    def advance(self) -> Sequence[Event]:
        """One tick, which leaves `previous` and `current` as they were."""
        commands = self._script.pop(self.ticks, ())
        if commands and not self.over:
            self._recorded += [encode_command(self.ticks, command, self.rules.commands) for command in commands]
        events = self._simulation.tick(commands)
        self.ticks += 1
        if not self.over:
            self._settle()
        return events

    def _settle(self) -> None:
        watched = self._watched
        ran_out = watched is not None and watched.ticks is not None and self.ticks >= watched.ticks
        if not (ran_out or self._simulation.finished):
            return
        self._result = self._result_now()
        if watched and any(self._result.get(key) != value for key, value in watched.outcome.items()):
            self._result["reproduced"] = False

    def _result_now(self) -> dict[str, Any]:
        return {
            "game": self.rules.game,
            **self._simulation.outcome(),
            "ticks": self.ticks,
            "state_hash": digest(self._simulation.state()),
            "rules": self.rules_number,
        }


_NOT_OUTCOME = ("game", "ticks", "state_hash", "rules", "reproduced")
