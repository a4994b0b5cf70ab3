"""Everything drawn on the playfield."""
