"""The page, the bike, the HUD and their sounds."""
