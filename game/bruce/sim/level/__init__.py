"""A level file, and the board that is built from it."""
