"""A seeded monkey at the real window: `python -m tests.robustness.monkey EVENTS SEED`, under an X server."""

import collections
import json
import random
import sys

from panda3d.core import WindowProperties

from game import catalog
from game.core.storage import Storage
from game.shell.app import App
from game.shell.hub import Hub
from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.stage import Stage, StageOptions
from tests.player import Player
from tests.virtual_pad import VirtualPad

KEYS = ["escape", "enter", "space", "backspace", "ctrl-v", "tab", "arrow_left", "arrow_right", "shift-e"]
KEYS += [key for game in catalog.GAMES.values() for keys in game.screen().keys.values() for key in keys]
PAD_BUTTONS = ["a", "a", "b", "x", "y", "lb", "rb", "start", "select", "left", "right", "up", "down"]
SIZES = [(320, 180), (400, 300), (180, 320), (640, 200), (161, 161)]
EVENTS_A_VISIT = 250
EVENTS_A_PICTURE = 12


class Monkey(Player):
    def __init__(self, app, seed):
        super().__init__(app)
        self.luck, self.pad = random.Random(seed), None

    def somewhere(self):
        targets, bounds = self.stage.router.targets(self.screen), self.stage.context.bounds.grown(40)
        if targets and self.luck.random() < 0.5:
            return self.luck.choice(targets)
        return self.luck.uniform(bounds.left, bounds.right), self.luck.uniform(bounds.top, bounds.bottom)

    def act(self):
        """One random deed. Returns how many events it was."""
        luck, send = self.luck, self.stage.input.send
        deed = luck.choices(["tap", "pointer", "key", "type", "pad", "resize"], [35, 35, 12, 3, 14, 1])[0]
        if deed == "tap":
            at, secondary = self.somewhere(), luck.random() < 0.1
            send(Pointer(Phase.PRESS, *at, secondary))
            send(Pointer(Phase.RELEASE, *at, secondary))
        elif deed == "pointer":
            send(Pointer(luck.choice([*Phase, Phase.MOVE]), *self.somewhere()))
        elif deed == "key":
            send(Key(luck.choice(KEYS), repeat=luck.random() < 0.1))
        elif deed == "type":
            send(Typed(luck.choice("aZ /.\\橋ë😀{%\u202e")))
        elif deed == "pad":
            stick = (luck.uniform(-1, 1), luck.uniform(-1, 1)) if luck.random() < 0.4 else (0, 0)
            held, family = luck.sample(PAD_BUTTONS, luck.randrange(3)), luck.choice(["xbox", "playstation", "nintendo"])
            self.pad = self.pad or VirtualPad(self.stage, family)
            self.pad.set(*held, stick=stick)
            if luck.random() < 0.05:
                self.unplug()
        else:
            self.stage.window.request_properties(WindowProperties(size=luck.choice(SIZES)))
        return 2 if deed == "tap" else 1

    def unplug(self):
        if self.pad:
            self.pad.unplug()
        self.pad = None

    def go_home(self):
        """Finds the hub from wherever it is, by the buttons and Esc alone."""
        self.unplug()
        self.send(Pointer(Phase.RELEASE, 0, 0))
        for _ in range(12):
            self.wait(0.7)
            if isinstance(self.screen, Hub) and "bridge" in self.buttons:
                return
            if padlock := self.buttons.get("padlock"):
                self.send(Pointer(Phase.PRESS, *padlock.to_page(0, 0)))
                self.wait(3.2)
                self.send(Pointer(Phase.RELEASE, 0, 0))
            elif "hub" in self.buttons:
                self.press("hub")
            else:
                self.key("escape")
        raise AssertionError(f"no way out of {type(self.screen).__name__}, with {list(self.buttons)}")


def main(events, seed):
    stage = Stage(StageOptions(SIZES[0]))
    stage.display.set_mode = lambda *mode, resize: None  # a full screen would only make it slow
    stage.quit = lambda: None
    monkey = Monkey(App(stage, Storage()), seed)
    monkey.app.to_hub()
    seen, sent = collections.Counter(), 0
    while sent < events:
        monkey.press([*catalog.GAMES, "settings"][sent // EVENTS_A_VISIT % 4])
        visit_ends = (sent // EVENTS_A_VISIT + 1) * EVENTS_A_VISIT
        while sent < visit_ends:
            sent += monkey.act()
            stage.skip(monkey.luck.choices([0.02, 0.1, 2], [60, 38, 2])[0], frame_s=0.25)
            if monkey.luck.randrange(EVENTS_A_PICTURE) == 0:
                stage.frame(0.02)
            seen.update({type(layer).__name__ for layer in (stage.screen, *stage.router.widgets()[-1:])})
        monkey.go_home()
    print(json.dumps({"events": sent, "seen": seen}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
