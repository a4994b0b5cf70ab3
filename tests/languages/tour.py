"""Visits every screen that buttons lead to, every scene, and every level."""

import re
from collections import Counter
from functools import partial
from itertools import takewhile

from game import catalog
from game.shell.scenes import reach, scenes
from tests.sampling import count

NEVER_PRESSED = re.compile(r"quit|language-|fullscreen|window_size|child_lock|ui_scale|gif|lab$|show|browse|export-as")
"""These would leave the program, or change what is being tested."""
PRESSES_OF_A_KIND = count(1, 12)
"""Of the buttons whose names begin alike, such as a map's levels. Every tab is pressed."""
SETTLE_S = 1.0


def tour(player, look):
    app = player.app
    starts = [app.to_hub, *(partial(app.open_game, game) for game in catalog.GAMES.values())]
    for scene in (scene for scene in scenes().values() if scene.file):
        starts.append(partial(_reach, player, scene))
    pressed, seen = Counter(), set()
    for start in starts:
        _explore(player, look, start, pressed, seen)
    for game in catalog.GAMES.values():
        for level in game.rules().levels()[:: count(16, 1)]:
            _begin(player, partial(app.open_game, game, level))
            look()


def _reach(player, scene):
    reach(player.app, scene, 0)
    player.stage.skip(max(0, scene.seconds - 20), frame_s=4)
    player.stage.skip(min(20, scene.seconds), frame_s=0.25)


def _begin(player, start):
    player.app.abandon()
    start()
    player.stage.skip(SETTLE_S, frame_s=0.25)


def _explore(player, look, start, pressed, seen):
    """Presses on while there is a button that is new, and goes back by the same presses for any that it passed."""
    ways = {}  # the shortest known way to each place with its buttons

    def fresh(place, names):
        return [name for name in names if (place, name) not in seen and pressed[place, _kind(name)] < PRESSES_OF_A_KIND]

    _begin(player, start)
    way, given_up = (), set()
    while True:
        look()
        place, names = here = _place(player), _buttons(player)
        way = ways[here] = min(way, ways.get(here, way), key=len)
        if new := fresh(place, names):
            seen.add((place, new[0]))
            pressed[place, _kind(new[0])] += 1
            _press(player, new[0])
            way = (*way, new[0])
            continue
        passed = [there for there in ways if there not in given_up and fresh(*there)]
        if not passed:
            return
        _begin(player, start)
        way = tuple(takewhile(partial(_press, player), ways[passed[0]]))
        if (_place(player), _buttons(player)) != passed[0]:  # what was pressed since has changed the way
            given_up.add(passed[0])


def _buttons(player):
    named = [name for name, widget in player.buttons.items() if hasattr(widget, "press")]
    return (*sorted((name for name in named if not NEVER_PRESSED.match(name)), key=_leaves), "escape")


def _leaves(name):
    return name in ("close", "hub", "resume", "back", "leave", "games", "cancel", "no")


def _place(player):
    modal = [widget for widget in player.stage.router.widgets() if widget.modal]
    return type(modal[0] if modal else getattr(player.screen, "view", None) or player.screen).__name__


def _kind(name):
    return name if name.startswith("tab-") else re.split(r"[-\d]", name)[0]


def _press(player, name):
    if name == "escape":
        player.key(name)
    elif name in player.buttons:
        player.buttons[name].press()
    else:
        return False
    player.stage.skip(SETTLE_S, frame_s=0.25)
    player.wait(0.02)
    return True
