"""Sound through a private PulseAudio server, whose devices come and go."""

import os
import subprocess
import tempfile
import time

import numpy as np
import pytest

from game.stage.audio.mixer import Mixer
from tests.recording import frames, run_apart

PATIENCE_S = 30


class Server:
    def __init__(self):
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={os.environ['PULSE_SERVER'][5:]}"
        sinks = [f"module-null-sink sink_name={name} norewinds=1" for name in ("speakers", "headset")]
        modules = [f"--load={module}" for module in (*sinks, socket)]
        self.process = subprocess.Popen([*command, *modules], stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + PATIENCE_S
        while subprocess.run(["pactl", "set-default-sink", "headset"], capture_output=True).returncode:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def unplug_headset(self):
        subprocess.run(["pactl", "unload-module", "1"], check=True)

    def stop(self):
        self.process.kill()
        self.process.wait()


def is_heard(mixer, sink):
    with tempfile.TemporaryFile() as file:
        listener = subprocess.Popen(["parec", f"--device={sink}.monitor", "--latency-msec=50"], stdout=file)
        try:
            for _ in frames(mixer, PATIENCE_S):
                if np.abs(np.frombuffer(os.pread(file.fileno(), 1 << 24, 0)[:-2:2], "u1").astype(int)).sum() > 100_000:
                    return True
        finally:
            listener.kill()
            listener.wait()
    return False


def devices_come_and_go():
    seen, server = {}, Server()
    try:
        mixer = Mixer()
        mixer.music("hub")
        seen["on the headset"] = is_heard(mixer, "headset")
        server.unplug_headset()
        seen["then on the speakers"] = is_heard(mixer, "speakers")
        server.stop()
        seen["closed with no server"] = any(not mixer._buses for _ in frames(mixer, PATIENCE_S))
        server = Server()
        seen["music is back"] = is_heard(mixer, "headset")
    finally:
        server.stop()
    return seen


@pytest.mark.real_time
def test_sound_follows_an_unplugged_headset_and_comes_back_with_the_server():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        seen, errors = run_apart(
            devices_come_and_go, PULSE_SERVER=f"unix:{folder}/socket", ALSOFT_DRIVERS="pulse", **private
        )
    assert len(seen) == 4
    assert all(seen.values()), seen
    assert "Traceback" not in errors
