from game.catalog import GAMES

EXAMPLE = "levels/doomberg/examples/1-ramp-roll.toml"
PUZZLE = "levels/doomberg/puzzles/01-special-delivery.toml"


def test_saving_the_open_example_opens_it_again(player, artist):
    player.app.open_game(GAMES["doomberg"], "ramp-roll")
    player.wait(1.5)
    artist.go_live()
    player.press("run")
    for old, new in (("ball", "box"), ("box", "spring")):
        artist.edit(EXAMPLE, f'type = "{old}"', f'type = "{new}"')
        assert new in [part.type for part in player.screen.editor.parts]
    assert not player.screen.playback


def test_saving_another_level_leaves_the_players_changes_to_an_example(player, artist):
    player.app.open_game(GAMES["doomberg"], "ramp-roll")
    player.wait(1.5)
    artist.go_live()
    player.press("box")
    player.tap(200, 500)
    changed = player.screen.editor.design
    artist.edit(PUZZLE, "Special Delivery", "Second Post")
    assert player.screen.editor.design == changed


def test_saving_the_open_puzzle_opens_it_again(player, artist):
    player.app.open_game(GAMES["doomberg"], "special-delivery")
    player.wait(1.5)
    artist.go_live()
    for old, new in (("Special Delivery", "Second Post"), ("Second Post", "Last Post")):
        artist.edit(PUZZLE, old, new)
        assert player.screen.mode.hud_state().title == new
