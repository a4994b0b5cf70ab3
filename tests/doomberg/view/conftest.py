import pytest


@pytest.fixture
def builder(player):
    """A player who has come from the hub."""
    player.press("doomberg")
    player.wait(1.5)
    return player
