"""Bruce the Plumber."""
