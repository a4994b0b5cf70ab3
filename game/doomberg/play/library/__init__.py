"""The player's saved and shared machines and puzzles."""
