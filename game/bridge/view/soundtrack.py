"""The marker's squeak, the engine, and a sound for each thing that happens."""

import math

from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.events import Bumped, Crashed, Event, Jolted, Judged, Landed, SetOff, Won
from game.bridge.sim.sketch import Sketch
from game.bridge.view.scene.bike import FULL_TILT_SPEED
from game.stage.audio.mixer import Mixer
from game.stage.easing import clamp
from game.stage.geometry import PAGE

_BRISK_HAND_SPEED = 700


class Soundtrack:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        mixer.preload("bridge")
        self.marker, self.engine = mixer.loop("bridge/marker-loop"), mixer.loop("bridge/engine-loop")
        self.hush()
        self.in_dare = False
        """There the fanfare is for a sticker, not for the flag."""
        self._was: Sketch | None = None

    def hear(self, event: Event) -> None:
        play = self._mixer.play
        match event:
            case SetOff():
                play("bridge/rev", pan=-0.4)
            case Jolted(x, _, speed):
                play("bridge/jolt", volume=speed / 350, pan=_pan(x))
            case Landed(x, _, speed):
                play("bridge/thump", volume=clamp(speed / 450, 0.2), pan=_pan(x))
            case Crashed(cause, x, _):
                play("bridge/crash", pan=_pan(x))
                if cause == "pit":
                    play("bridge/fall")
            case Bumped(x, _, speed):
                play("bridge/bonk", volume=speed / 450, pan=_pan(x))
            case Won():
                play("bridge/skid", pan=0.4)
                if not self.in_dare:
                    play("bridge/fanfare")
            case Judged(stickers):
                play("bridge/fanfare" if stickers else "bridge/not-yet")

    def hush(self) -> None:
        self.marker.set(volume=0)
        self.engine.set(volume=0)

    def follow(self, now: Snapshot, sketch: Sketch, hand_speed: float) -> None:
        was, self._was = self._was or sketch, sketch
        if sketch.tip and not was.tip:
            self._mixer.play("bridge/touch", pan=_pan(sketch.tip[0]))
        if sketch.laying and sketch.dry and not was.dry:
            self._mixer.play("ui/deny")
        if was.laying and not sketch.laying and sketch.points:
            self._mixer.play("bridge/drawn")
        if sketch.tip and sketch.laying and not sketch.dry and sketch.tip[0] >= sketch.marker.left:
            haste, height = clamp(hand_speed / _BRISK_HAND_SPEED), 1 - sketch.tip[1] / PAGE.height
            self.marker.set(volume=math.sqrt(haste), pitch=0.7 + 0.5 * haste + 0.3 * height, pan=_pan(sketch.tip[0]))
        else:
            self.marker.set(volume=0)
        pose = now.pose
        # With no road to push against, it races.
        revs = math.hypot(*pose.velocity) / FULL_TILT_SPEED + (0 if pose.grounded else 0.35)
        running = now.mode == "driving"
        self.engine.set(volume=0.7 * running, pitch=0.8 + 1.1 * min(revs, 1.9) * running, pan=_pan(pose.rear[0]))


def _pan(x: float) -> float:
    return clamp(x / PAGE.width - 0.5, -0.5, 0.5) * 1.2
