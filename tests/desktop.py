"""The real program in a real window under Xvfb, driven with xdotool and watched through `--trace`."""

import json
import math
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time

from PIL import ImageGrab

from game.stage.render.camera import bounds_in

CUTAWAY = [sys.executable, "-m", "game"]
PATIENCE_S = 120
_BREATH_PX = 5
"""A button that moves no more than this has arrived."""


def complaints(stderr):
    """Standard error's lines, less Xlib's remark that Xvfb lacks an extension that desktops have."""
    return [line for line in stderr.splitlines() if not line.startswith("Xlib:  extension")]


class Desktop:
    """An X server of our own."""

    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = ":" + self._server.stdout.readline().strip()

    def close(self):
        self._server.terminate()
        self._server.communicate()


class Program:
    """Coordinates are page pixels, whatever the window's size."""

    def __init__(self, desktop, *arguments, command=CUTAWAY):
        self.env = {**os.environ, "DISPLAY": desktop.display, "ALSOFT_DRIVERS": "null"}
        self._stderr = tempfile.TemporaryFile("w+")  # noqa: SIM115
        words = [*command, *map(str, arguments), "--trace"]
        self.process = subprocess.Popen(words, env=self.env, stdout=subprocess.PIPE, stderr=self._stderr, text=True)
        self.buttons = {}
        self.size = None
        self._pointer_events = 0
        self._events = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        self.wait_for("size")
        self.window = self.xdotool("search", "--sync", "--name", "^Cutaway").split()[-1]
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)

    def _listen(self):
        for line in self.process.stdout:
            event = json.loads(line)
            if event.get("event") == "buttons":
                self.buttons = event["at"]
                continue
            if event.get("event") == "pointer":
                self._pointer_events += 1
                continue
            if event.get("event") == "size":
                self.size = (event["width"], event["height"])
            self._events.put(event)
        self._events.put(None)

    def wait_for(self, event, /, **fields):
        """The next traced event of this kind with these fields."""
        while found := self._events.get(timeout=PATIENCE_S):
            if found.get("event") == event and fields.items() <= found.items():
                return found
        raise AssertionError(f"the program ended before {event} {fields}:\n{self.errors()}")

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert self.process.poll() is None, self.errors()
            assert time.monotonic() < deadline, f"never saw {what}; the buttons are {list(self.buttons)}"
            time.sleep(0.03)

    def errors(self):
        self._stderr.seek(0)
        return self._stderr.read()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True, timeout=60).stdout

    def to_window(self, x, y):
        bounds = bounds_in(*self.size)
        scale = self.size[0] / bounds.width
        return round((x - bounds.left) * scale), round((y - bounds.top) * scale)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.window, *self.to_window(x, y))

    def tap(self, x, y, button=1):
        self._click(self.to_window(x, y), button)

    def press(self, name):
        """Clicks a named button, once it has arrived and come to rest."""
        self.wait_until(lambda: name in self.buttons, f"the button {name}")
        time.sleep(0.5)
        at = None
        while at is None or math.dist(at, self.buttons[name]) > _BREATH_PX:
            at = self.buttons[name]
            time.sleep(0.15)
        self._click(at, 1)

    def drag(self, points, pause_s=0.08):
        self.move(*points[0])
        self._button("mousedown", 1, then_s=0.3)
        for point in points[1:]:
            self.move(*point)
            time.sleep(pause_s)
        time.sleep(0.15)
        self._button("mouseup", 1, then_s=0.25)

    def key(self, *keys):
        self.xdotool("key", "--delay", 120, *keys)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)
        self.wait_for("size", width=width, height=height)

    def picture(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self.env["DISPLAY"]).convert("RGB")

    def close(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_S)
        finally:
            self.process.kill()

    def _click(self, at, button):
        self.xdotool("mousemove", "--window", self.window, *at, "sleep", 0.05)
        self._button("mousedown", button, then_s=0.1)
        self._button("mouseup", button, then_s=0.2)

    def _button(self, change, button, then_s):
        before = self._pointer_events
        self.xdotool(change, button)
        self.wait_until(lambda: self._pointer_events > before or self.process.poll() is not None, f"a {change} heard")
        time.sleep(then_s)
