from game.doomberg.play.examples import examples


def open_idea(player, level):
    """Pages through Ideas to one of them."""
    player.press("ideas")
    wanted = examples()[level].design
    for _ in examples():
        for name, button in player.buttons.items():
            if getattr(button, "_design", None) == wanted:
                player.press(name)
                return
        player.press("page-next")
        player.wait(0.5)
    raise AssertionError(f"Ideas does not show {level}")
