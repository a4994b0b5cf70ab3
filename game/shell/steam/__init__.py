"""What the shell does with Steam."""
