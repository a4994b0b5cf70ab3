"""Renders every line of the bark sheet that is new, changed or unclear, and records what was heard."""

import hashlib
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import soundfile

from game.bruce.play.audio.barks import Recording, bark_sheet, shipped_recordings, words_of
from tools.sounds.synth import ASSETS, write_ogg
from tools.voice.clarity import is_clear
from tools.voice.kokoro import CACHE, RATE
from tools.voice.listener import Listener
from tools.voice.speaker import CHARACTERS, DELIVERIES, Character, Delivery, speak

TRANSCRIPTS = Path(__file__).with_name("transcripts.json")
SHORT_WINDOW_S = 10

Transcript = dict[str, str]


def attempts(character: Character, delivery: Delivery) -> Iterator[tuple[Character, Delivery]]:
    """Ways to say a line, from the liveliest to the plainest."""
    yield character, delivery
    plainer = replace(delivery, stretch=max(1, delivery.stretch), swing=1, throat=1, breath=delivery.breath / 2)
    yield character, plainer
    yield replace(character, speed=round(character.speed * 0.88, 3)), delivery
    for voice in character.blend:
        yield replace(character, blend={voice: 1}, speed=round(character.speed * 0.92, 3)), plainer


def render(recording: Recording, listener: Listener) -> Transcript:
    assert recording.take
    line, character = words_of(recording), CHARACTERS[bark_sheet()[recording.bark].speaker]
    for attempt in attempts(character, DELIVERIES[recording.take]):
        write_ogg(recording.path, speak(line, *attempt), rate=RATE, quality=0.3)
        sound = soundfile.read(recording.path)[0]
        heard = listener.transcribe(sound, RATE, SHORT_WINDOW_S)
        if not is_clear(line, heard):
            heard = listener.transcribe(sound, RATE)
        if is_clear(line, heard):
            break
    return {"line": line, "heard": heard, "sha256": _digest(recording.path)}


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
            transcripts[name] = render(recording, listener)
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
