import importlib

from game.catalog import GAMES

for name in GAMES:
    importlib.import_module(f"tools.replays.{name}").main()
