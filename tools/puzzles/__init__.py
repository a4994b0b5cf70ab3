"""A puzzle maker's instruments: finding solutions, centring them, and sketching what happens."""
