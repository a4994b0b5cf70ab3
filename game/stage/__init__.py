"""Window, drawing, input and sound. It knows no game."""
