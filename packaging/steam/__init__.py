"""Everything that Steamworks asks for. The game itself knows nothing of Steam."""
