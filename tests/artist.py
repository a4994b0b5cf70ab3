"""An artist's folder laid over ours, for the offscreen stage, and the ways in which they save into it."""

from PIL import ImageChops

from game.core.paths import data_path, keep_last_good_data, set_overlay
from game.lab.starter import fill
from game.stage.reload.live import LiveFiles


def differ(first, second):
    return ImageChops.difference(first, second).getbbox() is not None


def line_of(text, words):
    return f"line {text[: text.index(words)].count(chr(10)) + 1}"


class Artist:
    def __init__(self, stage, folder):
        self.stage, self.folder, self.live = stage, folder, None
        self._models, self._sprites = dict(stage.context.models), dict(stage.context.sprites)
        fill(folder)
        set_overlay(folder)

    @property
    def faults(self):
        """Each as its file under the folder, and its place."""
        found = self.stage.context.shaders.faults.distinct()
        return [(fault.source.removeprefix(f"{self.folder}/"), fault.place) for fault in found]

    def go_live(self):
        self.live = LiveFiles(self.stage)

    def read(self, name):
        return data_path(name).read_text()

    def save(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.look()

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        self.save(name, text.replace(old, new))

    def look(self):
        """Lets the game notice, without waiting for its next poll."""
        for _ in range(2 if self.live else 0):
            self.live.poll()

    def leave(self):
        set_overlay(None)
        keep_last_good_data(None)
        context = self.stage.context
        context.shaders.reload_values()
        context.shaders.set_values(context.shaders.saved_values)
        for key in [key for key in context.shaders.programs if not data_path(f"shaders/{key[1]}.frag").exists()]:
            del context.shaders.programs[key]
        context.shaders.reload()
        context.shaders.faults.clear()
        # Art that was dropped meanwhile cannot be put back: the driver has let go of its textures.
        for loaded, before in ((context.models, self._models), (context.sprites, self._sprites)):
            for name in [name for name, art in loaded.items() if art is not before.get(name)]:
                del loaded[name]
