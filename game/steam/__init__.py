"""Steamworks, through its flat C API. Nothing here draws, and all of it is idle without Steam's library and client."""
