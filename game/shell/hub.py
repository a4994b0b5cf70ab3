"""The hub: a shoebox diorama for each game, on a craft desk."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.catalog import Game
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.stage.widgets.button import Button, Face


class Hub(Screen):
    def __init__(self, stage: Stage, open_game: Callable[[Game], object]) -> None:
        super().__init__(stage)
        for place, game in enumerate(catalog.GAMES.values()):
            Button(self.root, game.name, 220 + 415 * place, 400, Face(340, 290, game.title), partial(open_game, game))
