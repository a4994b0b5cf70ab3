"""What the screen is being used for: the sandbox, a puzzle or the puzzle maker."""
