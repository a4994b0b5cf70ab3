"""What surrounds the rules of Bruce the Plumber and needs no window."""
