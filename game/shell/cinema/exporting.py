"""The progress bar of a GIF that `cutaway export` is making in a process of its own, so that the window stays alive."""

import json
import subprocess
import threading
from pathlib import Path

from game.core.desktop import our_command
from game.core.paths import data_roots
from game.core.words import gettext, language
from game.stage.easing import clamp
from game.stage.render.layer import Layer
from game.stage.widgets.dialog import tell
from game.stage.widgets.file_dialogs import tell_of_file
from game.stage.widgets.working import ProgressDialog

LARGEST_GIF_PX = (1280, 720)
_LEAST_SCALE = 0.5


def _size_for(window_px: tuple[int, int]) -> str:
    """As large as the game is in the window, within limits."""
    scale = clamp(min(side / most for side, most in zip(window_px, LARGEST_GIF_PX, strict=True)), _LEAST_SCALE, 1)
    return "x".join(str(round(most * scale)) for most in LARGEST_GIF_PX)


class Exporting(ProgressDialog):
    def __init__(self, parent: Layer, replay: Path, gif: Path) -> None:
        super().__init__(parent, gettext("Making a GIF"))
        self._gif, self._share, self._complaint = gif, 0.0, ""
        data = [word for root in reversed(data_roots()[:-1]) for word in ("--data", str(root))]
        options = ["--size", _size_for(self.context.size_px), "--trace", "--language", language()]
        self._process = subprocess.Popen(
            our_command("export", str(replay), "-o", str(gif), *options, *data),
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
        self.show_share(self._share)
        if not self._listener.is_alive():
            self.context.later(self._finish)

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
                tell_of_file(parent, gettext("Your GIF is ready"), self._gif)
            else:
                tell(
                    parent,
                    gettext("No GIF this time"),
                    self._complaint or gettext("The export stopped before its end."),
                )
