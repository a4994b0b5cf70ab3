"""Everything that Steamworks asks for. The game's own calls to Steam are in `game.steam`."""
