"""Renders every line of the bark sheet that is new, changed or unclear, and records what was heard."""

import hashlib
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import soundfile

from game.bruce.play.audio.barks import bark_sheet, shipped_recordings, words_of
from tools.sounds.synth import ASSETS, write_ogg
from tools.voice.clarity import is_clear
from tools.voice.listener import Listener
from tools.voice.speaker import DELIVERIES, RATE, Delivery, speak

TRANSCRIPTS = Path(__file__).with_name("transcripts.json")
CACHE = ASSETS.parent / "build" / "voice"

Transcript = dict[str, str]


def attempts(delivery: Delivery) -> Iterator[tuple[Delivery, bool]]:
    """Deliveries, with or without the accent, from the liveliest to the plainest."""
    yield delivery, True
    yield replace(delivery, stretch=delivery.stretch * 1.08, breath=delivery.breath * 0.7), False
    yield replace(delivery, stretch=delivery.stretch * 1.22, swing=1.15, breath=delivery.breath * 0.4), False
    yield replace(delivery, stretch=delivery.stretch * 1.35, swing=1.0, throat=1.0), False


def render(line: str, delivery: Delivery, path: Path, listener: Listener) -> Transcript:
    for attempt, accent in attempts(delivery):
        write_ogg(path, speak(line, attempt, accent=accent), rate=RATE, quality=0.3)
        heard = listener.transcribe(soundfile.read(path)[0], RATE)
        if is_clear(line, heard):
            break
    return {"line": line, "heard": heard, "sha256": _digest(path)}


def is_current(transcript: Transcript | None, line: str, path: Path) -> bool:
    if not transcript or not path.exists():
        return False
    return transcript["line"] == line and transcript["sha256"] == _digest(path) and is_clear(line, transcript["heard"])


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def main() -> int:
    recordings = {each.path.name: each for name in bark_sheet() for each in shipped_recordings(name)}
    lines = {name: words_of(recording) for name, recording in recordings.items()}
    known = json.loads(TRANSCRIPTS.read_text(encoding="utf-8")) if TRANSCRIPTS.exists() else {}
    transcripts = {name: known[name] for name in recordings if name in known}
    listener, unclear = Listener(CACHE), 0
    for name, recording in recordings.items():
        if not is_current(transcripts.get(name), lines[name], recording.path):
            transcripts[name] = render(lines[name], DELIVERIES[str(recording.take)], recording.path, listener)
            if not is_clear(lines[name], heard := transcripts[name]["heard"]):
                unclear += 1
                print(f"{name}: {lines[name]!r} was heard as {heard!r}: reword it", flush=True)
        rows = (f"{json.dumps(key)}: {json.dumps(transcripts[key])}" for key in sorted(transcripts))
        TRANSCRIPTS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    for path in (ASSETS / "voice").glob("*.ogg"):
        if path.name not in recordings:
            path.unlink()
    print(f"{len(recordings)} clips, {unclear} unclear")
    return 1 if unclear else 0


if __name__ == "__main__":
    sys.exit(main())
