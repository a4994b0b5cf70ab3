"""Ways to put a shift on the screen at a chosen moment."""

import numpy as np

from game import catalog
from game.bruce.play.rules import RULES
from game.core.clock import ticks_in
from game.core.round import Round


def start(player, name):
    player.app.open_game(catalog.GAMES["bruce"], name)
    player.wait(0.5)
    return player.screen.shift


def watch(player, played, seconds=0.5):
    player.app.watch(played)
    player.wait(seconds)
    return player.screen.shift


def played_by(bot, name, seed=1):
    return Round.of(RULES, RULES.bot_replay(name, bot, seed, little=False))


def just_before(kind, replay, seconds=0.1):
    """The replay's round, stopped that long before its first event of a kind."""
    played = Round.of(RULES, replay)
    while not any(isinstance(event, kind) for event in played.tick()):
        assert not played.over, f"there was no {kind.__name__}"
    again = Round.of(RULES, replay)
    again.run(played.ticks - ticks_in(seconds))
    return again


def taken_over(player, played):
    played.take_over()
    return watch(player, played, 0.1)


def pixels(player):
    return np.asarray(player.picture(), dtype=int)


def changed(before, after):
    """For each pixel, whether it differs plainly."""
    return np.abs(after - before).max(axis=2) > 30


def run_until(played, condition, step_s=0.2):
    while not condition(played.current):
        assert not played.over, "it never happened"
        played.run(played.ticks + ticks_in(step_s))
    return played


def at_its_worst(bot, name):
    """The round, stopped when it had the most leaks and clogs."""
    played, counts = played_by(bot, name), {}
    while not played.over:
        counts[played.ticks] = len(played.current.leaks) + len(played.current.clogs)
        played.run(played.ticks + ticks_in(5))
    again = played_by(bot, name)
    again.run(max(counts, key=lambda ticks: (counts[ticks], ticks)) - ticks_in(0.6))
    return again


def wait_until(player, condition):
    for _ in range(600):
        if condition(player.screen.round.current):
            return
        player.wait(0.1)
    raise AssertionError("it never happened")
