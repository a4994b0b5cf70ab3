"""A seeded monkey at the real window: `python -m tests.robustness.monkey EVENTS SEED`, under an X server."""

import collections
import json
import random
import sys
from pathlib import Path

from panda3d.core import WindowProperties

from game import catalog
from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.view.dialogs.saves import SavesDialog
from game.shell.app import App
from game.shell.hub import Hub
from game.shell.mods import page as mods_page
from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.stage import Stage, StageOptions
from tests.player import Player
from tests.virtual_pad import VirtualPad

KEYS = ["escape", "enter", "space", "backspace", "ctrl-v", "tab", "arrow_left", "arrow_right", "shift-e"]
KEYS += [key for game in catalog.GAMES.values() for keys in game.screen().keys.values() for key in keys]
PAD_BUTTONS = ["a", "a", "b", "x", "y", "lb", "rb", "start", "select", "left", "right", "up", "down"]
SIZES = [(320, 180), (400, 300), (180, 320), (640, 200), (161, 161)]
DEEDS = {"tap": 32, "pointer": 32, "key": 12, "type": 3, "pad": 13, "resize": 1}
DEEDS |= {"double-click": 3, "key-in-mid-drag": 3, "open": 0.5}
MADE, CASES = Path(__file__).parents[1] / "samples/first/made", Path(__file__).parent / "cases"
FILES = [CASES / "friend-machine-with-score.json", CASES / "exported-share-code.txt", *sorted(MADE.glob("*.json"))]
EVENTS_A_VISIT = 250
EVENTS_A_PICTURE = 12


class Monkey(Player):
    def __init__(self, app, seed):
        super().__init__(app)
        self.luck, self.pad = random.Random(seed), None
        self.shelf, self.built = Shelf(app.storage), {}

    def somewhere(self):
        targets, bounds = self.stage.router.targets(self.screen), self.stage.context.bounds.grown(40)
        if targets and self.luck.random() < 0.5:
            return self.luck.choice(targets)
        return self.luck.uniform(bounds.left, bounds.right), self.luck.uniform(bounds.top, bounds.bottom)

    def act(self):
        """One random deed. Returns how many events it was."""
        luck, send = self.luck, self.stage.input.send
        deed = luck.choices(list(DEEDS), list(DEEDS.values()))[0]
        if deed == "open":
            self.open_a_file()
        elif deed == "double-click":
            at = self.somewhere()
            for phase in (Phase.PRESS, Phase.RELEASE) * 2:
                send(Pointer(phase, *at))
                self.stage.skip(0.05)
        elif deed == "key-in-mid-drag":
            send(Pointer(Phase.PRESS, *self.somewhere()))
            send(Pointer(Phase.MOVE, *self.somewhere()))
            send(Key(luck.choice(KEYS)))
            send(Pointer(Phase.RELEASE, *self.somewhere()))
        elif deed == "tap":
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
        return {"tap": 2, "double-click": 4, "key-in-mid-drag": 4}.get(deed, 1)

    def open_a_file(self):
        """As a drop on the program does. The machine on the workbench must outlive that, and a change to what opens."""
        self.wait(0.1)
        self.app.autosave.save()
        draft = self.shelf.draft.load()
        self.app.open_file(self.luck.choice(FILES))
        for key in ("g", "ctrl-a", "delete"):
            self.wait(0.2)
            self.key(key)
        self.app.autosave.save()
        if draft and draft.design.parts and all(draft.design != shown.design for shown in examples().values()):
            saved = {design.name: design.parts for design in self.shelf.designs()}
            assert draft.design.parts in (*saved.values(), self.shelf.draft.load().design.parts)
            self.built |= saved

    def forget_what_it_discards(self):
        """Only Delete and Replace, in the Saves dialog, may take a saved machine away."""
        delete, write = Shelf.delete, SavesDialog._write
        Shelf.delete = lambda shelf, name: (self.built.pop(name, None), delete(shelf, name))
        SavesDialog._write = lambda dialog, design: (self.built.pop(design.name, None), write(dialog, design))

    def check_that_no_machine_has_vanished(self):
        assert self.built.items() <= {design.name: design.parts for design in self.shelf.designs()}.items()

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
    mods_page.our_command = lambda *arguments: ["true"]  # a lab would outlive the test
    monkey = Monkey(App(stage, Storage()), seed)
    monkey.forget_what_it_discards()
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
        monkey.check_that_no_machine_has_vanished()
    print(json.dumps({"events": sent, "seen": seen, "machines": len(monkey.built)}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
