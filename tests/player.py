"""The real app in this process, offscreen, with a scripted hand and no real time."""

from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.widgets.working import Working


class Player:
    def __init__(self, app):
        self.app, self.stage = app, app.stage

    @property
    def screen(self):
        return self.stage.screen

    @property
    def buttons(self):
        return {widget.name: widget for widget in reversed(self.stage.router.widgets()) if widget.name}

    def wait(self, seconds):
        """Also waits out any progress bar, and any save that is on its way to the disk."""
        self.stage.skip(seconds)
        while any(isinstance(layer, Working) for layer in self.stage.root.shown()):
            self.stage.skip(1 / 30)
        self.app.storage.wait()

    def send(self, event):
        self.stage.input.send(event)
        self.wait(1 / 30)

    def drag(self, points, secondary=False):
        self.send(Pointer(Phase.MOVE, *points[0]))
        self.send(Pointer(Phase.PRESS, *points[0], secondary))
        for point in points[1:]:
            self.send(Pointer(Phase.MOVE, *point))
        self.send(Pointer(Phase.RELEASE, *points[-1], secondary))

    def tap(self, x, y, secondary=False):
        self.drag([(x, y)], secondary)

    def press(self, name):
        self.wait(0.6)
        button = self.buttons[name]
        self.tap(*button.to_page(*button.area.centre))

    def key(self, name):
        self.send(Key(name))

    def type(self, text):
        for letter in text:
            self.send(Typed(letter))

    def picture(self):
        return self.stage.screenshot()
