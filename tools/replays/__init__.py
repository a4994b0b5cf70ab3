"""Scripts that remake the shipped replays, one a game."""
