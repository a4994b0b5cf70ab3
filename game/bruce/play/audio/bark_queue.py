"""Decides which bark is spoken when: one at a time, the most important first, and none too often."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from game.bruce.play.audio.barks import MOODS, Recording, Speaker, bark_sheet, shipped_recordings, words_of

BREATH_S = 0.3
CUTS_IN_BY = 3
"""A bark this much more important than the one being spoken cuts it short."""
SMALL_TALK = 3
"""Barks up to this priority need a lull, or Bruce would never stop talking."""
LULL_S = 4
NEVER_STALE = 8
WAIT_S_PER_PRIORITY = 0.7


class Voice(Protocol):
    @property
    def speaking(self) -> bool: ...

    def say(self, path: Path) -> float: ...

    def hush(self) -> None: ...


@dataclass(frozen=True)
class Spoken:
    """What a speech bubble and a subtitle need."""

    name: str
    text: str
    picture: str
    seconds: float
    speaker: Speaker = "bruce"


@dataclass(frozen=True)
class _Waiting:
    name: str
    line: int | None
    priority: int
    stale_at_s: float


class BarkQueue:
    def __init__(self, voice: Voice, pack: Mapping[str, Sequence[Recording]], tell: Callable[[str], None]) -> None:
        self.spoken: Spoken | None = None
        self._voice, self._pack, self._tell = voice, pack, tell
        self._now_s = 0.0
        self._quiet_s = math.inf
        self._waiting: list[_Waiting] = []
        self._said_at_s: dict[str, float] = {}
        self._last_line: dict[str, int] = {}
        self._sequels: dict[str, str] = {}

    @property
    def busy(self) -> bool:
        return bool(self.spoken or self._waiting)

    def ask(self, name: str, line: int | None = None, *, grace_s: float = 0) -> None:
        """Bruce says it when its turn comes, unless he said it lately or it is old news by then."""
        bark = bark_sheet()[name]
        if self._now_s - self._said_at_s.get(name, -math.inf) < bark.cool_down_s:
            return
        if any(waiting.name == name for waiting in self._waiting):
            return
        wait_s = math.inf if bark.priority >= NEVER_STALE else bark.priority * WAIT_S_PER_PRIORITY
        self._waiting.append(_Waiting(name, line, bark.priority, self._now_s + grace_s + wait_s))

    def ask_after(self, first: str, second: str) -> None:
        """`second` is asked for when `first` begins, and does not grow stale while `first` lasts."""
        self._sequels[first] = second
        self.ask(first)

    def withdraw(self, *names: str) -> None:
        """Drops barks that are still waiting but no longer true."""
        self._waiting = [waiting for waiting in self._waiting if waiting.name not in names]

    def hush(self) -> None:
        self._waiting.clear()
        self._sequels.clear()
        if self.spoken:
            self._voice.hush()
            self.spoken = None

    def update(self, dt: float, chaos: float) -> None:
        """`chaos`, from 0 to 1, chooses the take."""
        self._now_s += dt
        if not self._voice.speaking:
            self.spoken = None
        self._quiet_s = 0.0 if self.spoken else self._quiet_s + dt
        self._waiting = [waiting for waiting in self._waiting if waiting.stale_at_s >= self._now_s]
        first = max(self._waiting, key=lambda waiting: waiting.priority, default=None)
        if first and self._may_start(first.priority):
            self._waiting.remove(first)
            self._speak(first, chaos)

    def _may_start(self, priority: int) -> bool:
        if self.spoken:
            return priority >= bark_sheet()[self.spoken.name].priority + CUTS_IN_BY
        return self._quiet_s >= (LULL_S if priority <= SMALL_TALK else BREATH_S)

    def _speak(self, waiting: _Waiting, chaos: float) -> None:
        name = waiting.name
        for recordings in (self._pack.get(name), list(shipped_recordings(name))):
            if not recordings:
                continue
            recording = self._choose(recordings, waiting.line, chaos)
            if seconds := self._voice.say(recording.path):
                bark = bark_sheet()[name]
                self.spoken = Spoken(name, words_of(recording), bark.picture, seconds, bark.speaker)
                self._said_at_s[name], self._last_line[name] = self._now_s, recording.line
                if sequel := self._sequels.pop(name, None):
                    self.ask(sequel, grace_s=seconds)
                return
            self._tell(f"{recording.path.name} cannot be played: save it as Ogg Vorbis or WAV, mono or stereo.")

    def _choose(self, recordings: Sequence[Recording], line: int | None, chaos: float) -> Recording:
        """A bark opens with its first line, the catchphrase, and then goes round the others."""
        lines = sorted({recording.line for recording in recordings})
        if line not in lines:
            last = self._last_line.get(recordings[0].bark, 0)
            line = next((number for number in lines if number > last), lines[0])
        mood = chaos * len(MOODS) - 0.5
        return min(
            (recording for recording in recordings if recording.line == line),
            key=lambda recording: abs(MOODS.index(recording.take) - mood) if recording.take in MOODS else 0.5,
        )
