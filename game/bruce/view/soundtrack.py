"""Everything that is heard of Bruce's game: effects where they happen, the din, the music and the barks."""

from collections import defaultdict
from collections.abc import Iterable

from game.bruce.play.audio import voice_pack
from game.bruce.play.audio.ambience import ambience_of
from game.bruce.play.audio.bark_queue import BarkQueue, Spoken
from game.bruce.play.audio.cues import SoundCue, cue_for, opening_bark, reminders
from game.bruce.sim.commands import Tool
from game.bruce.sim.events import DoneProperly, Event, ShiftEnded, ShiftStarted
from game.bruce.sim.places import Building
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.core.storage import Storage
from game.stage.audio.mixer import Loop, Mixer

STRIDE_TILES = 0.7
RUNG_TILES = 0.5
WADING_DEPTH = 0.12
WIDEST_PAN = 0.85
SEMITONE = 2 ** (1 / 12)
STREAK_SEMITONES = (0, 2, 4, 5, 7)

_ON_FOOT = (Activity.WALK, Activity.TIPTOE, Activity.CLIMB, Activity.STAIRS)
_STARS = ("first-star", "second-star", "third-star")
_DIN_EVERY_S = 0.06
"""The loops glide to each new level more slowly than this."""


class BruceSoundtrack:
    """One serves the map, the shifts, the report and the gag. Call `update` every frame that is not paused."""

    def __init__(self, mixer: Mixer, storage: Storage) -> None:
        self._mixer = mixer
        pack = voice_pack.read_voice_pack(storage.folder / voice_pack.FOLDER, storage.tell)
        self._patter = BarkQueue(mixer, pack, storage.tell)
        self._loops: dict[str, Loop] = {}
        self._events: list[Event] = []
        self._last: Snapshot | None = None
        self._since_step_tiles: dict[int, float] = defaultdict(float)
        self._shifts_begun, self._daily = 0, False
        self._din_age_s = _DIN_EVERY_S
        mixer.preload("bruce")
        self.visit(None)

    @property
    def spoken(self) -> Spoken | None:
        """The bark being spoken now, muted or not, with its subtitle and the name of its picture."""
        return self._patter.spoken

    @property
    def talking(self) -> bool:
        """Whether a bark is being spoken or is waiting its turn."""
        return self._patter.busy

    def hear(self, events: Iterable[Event]) -> None:
        """Takes a tick's events. They sound at the next `update`."""
        self._events += events

    def update(self, snapshot: Snapshot | None, dt: float) -> None:
        """`dt` is real seconds, whatever the game's speed. Away from a shift there is no snapshot."""
        if snapshot:
            for event in self._events:
                self._sound_out(event, snapshot)
            if self._last and snapshot.tick > self._last.tick:
                for before, now in zip(self._last.plumbers, snapshot.plumbers, strict=False):
                    self._step(before, now, snapshot)
                self.say(*reminders(self._last, snapshot))
        self._events.clear()
        self._last = snapshot
        self._din_age_s += dt
        if self._din_age_s >= _DIN_EVERY_S or not snapshot:
            self._din_age_s = 0.0
            self._keep_up_din(snapshot)
        chaos = snapshot.chaos if snapshot and not snapshot.report else 0.0
        self._mixer.set_intensity(chaos)
        self._patter.update(dt, chaos)

    def visit(self, building: Building | None, *, daily: bool = False) -> None:
        """Changes to a place's own tune, or to Bruce's theme."""
        self._mixer.music(f"bruce-{building}" if building else "bruce")
        self._daily = daily

    def say(self, *barks: str) -> None:
        """Asks for barks of assets/voice/barks.toml, such as `teach-map`."""
        for bark in barks:
            self._patter.ask(bark)

    def tell_joke(self, line: int) -> None:
        """The spinny chair: that line of `heckle`, and then of `retort`."""
        self.hush()
        self._mixer.play("bruce/chair")
        self._patter.ask("heckle", line)
        self._patter.ask("retort", line)

    def pick_up(self, tool: Tool) -> None:
        self._mixer.play(TOOL_LOOKS[tool].pick_up_sound)

    def land_star(self, number: int) -> None:
        """The report's first, second or third."""
        self._mixer.play(f"bruce/{_STARS[number - 1]}")

    def stamp(self) -> None:
        self._mixer.play("bruce/stamp")

    def hush(self) -> None:
        """Ends the barks and the din, as on leaving a screen or restarting a shift. The music plays on."""
        self._patter.hush()
        self._events.clear()
        self._last = None
        self._keep_up_din(None)

    def _sound_out(self, event: Event, snapshot: Snapshot) -> None:
        cue = cue_for(event)
        if isinstance(event, ShiftEnded):
            self._patter.hush()
        elif isinstance(event, ShiftStarted):
            level = snapshot.board.level
            cue = SoundCue(
                f"client-hello-{level.building}", then=opening_bark(level, self._shifts_begun, daily=self._daily)
            )
            self._shifts_begun += 1
        self._patter.withdraw(*cue.outdates)
        if cue.bark and cue.then:
            self._patter.ask_after(cue.bark, cue.then)
        elif cue.bark:
            self._patter.ask(cue.bark)
        if cue.sound:
            at = getattr(event, "at", None)
            streak = min(event.streak, len(STREAK_SEMITONES)) if isinstance(event, DoneProperly) else 1
            pan = _pan(at[0] + 0.5, snapshot) if at else 0.0
            self._mixer.play(f"bruce/{cue.sound}", pan=pan, pitch=SEMITONE ** STREAK_SEMITONES[streak - 1])

    def _step(self, before: PlumberState, now: PlumberState, snapshot: Snapshot) -> None:
        if now.activity not in _ON_FOOT:
            self._since_step_tiles[now.who] = STRIDE_TILES
            return
        climbing = now.activity == Activity.CLIMB
        self._since_step_tiles[now.who] += abs(now.x - before.x) + abs(now.y - before.y)
        if self._since_step_tiles[now.who] >= (RUNG_TILES if climbing else STRIDE_TILES):
            self._since_step_tiles[now.who] = 0.0
            wading = now.y - snapshot.water_line > WADING_DEPTH
            name = "stroke" if now.swimming else "ladder" if climbing else "wade" if wading else "step"
            self._mixer.play(f"bruce/{name}", volume=0.7, pan=_pan(now.x, snapshot))

    def _keep_up_din(self, snapshot: Snapshot | None) -> None:
        din = ambience_of(snapshot) if snapshot else {}
        for name, loop in list(self._loops.items()):
            if name not in din or loop.stopped:
                self._loops.pop(name).stop()
        if snapshot:
            for name, noise in din.items():
                if name not in self._loops:
                    self._loops[name] = self._mixer.loop(f"bruce/{name}")
                self._loops[name].set(volume=noise.volume, pan=_pan(noise.x, snapshot))


def _pan(x: float, snapshot: Snapshot) -> float:
    return WIDEST_PAN * (2 * x / snapshot.board.width - 1)
