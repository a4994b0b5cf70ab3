"""The progress bar of a GIF that `cutaway export` is making in a process of its own, so that the window stays alive."""

import json
import subprocess
import sys
import threading
from pathlib import Path

from game.stage.colours import CREAM, GREEN
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog, tell

_BAR_PX = 440


class Exporting(Dialog):
    def __init__(self, parent: Layer, replay: Path, gif: Path) -> None:
        super().__init__(parent, 560, 290, "Making a GIF", order=200)
        self._gif, self._share, self._complaint = gif, 0.0, ""
        self._bar = Canvas(self.sheet)
        Button(self.sheet, "cancel", 0, 88, Face(190, 56, "Cancel", "ui/cross"), self.close)
        ourselves = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
        self._process = subprocess.Popen(
            [*ourselves, "export", str(replay), "-o", str(gif), "--trace"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        done = self._share * _BAR_PX
        self._bar.clear()
        self._bar.card(0, -6, _BAR_PX + 14, 40, CREAM, radius=20, lip=0, shadow=0)
        self._bar.patch((done - _BAR_PX) / 2, -6, done, 26, GREEN, radius=13)
        self._bar.text(f"{self._share:.0%}", 0, -6, Style(24, weight=0.3))
        if not self._listener.is_alive():
            self.stage.later(self._finish)

    def remove(self) -> None:
        self._process.terminate()
        super().remove()

    def _listen(self) -> None:
        with self._process as process:
            for line in process.stdout or ():
                if line.startswith("{"):
                    self._share = json.loads(line).get("share", self._share)
                else:
                    self._complaint = line.strip().removeprefix("cutaway: ")

    def _finish(self) -> None:
        if parent := self.parent:
            self.close()
            if self._process.returncode == 0:
                tell(parent, "Your GIF is ready", str(self._gif))
            else:
                tell(parent, "No GIF this time", self._complaint or "The export stopped before its end.")
