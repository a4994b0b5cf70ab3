"""How Bruce the Plumber looks and sounds."""
