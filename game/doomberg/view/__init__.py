"""How Doomberg Machine looks and sounds."""
