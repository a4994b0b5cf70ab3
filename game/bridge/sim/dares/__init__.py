"""The dare book: what can be measured of a ride, and the thirty dares that are made of those measures."""
