"""Cards and pages that open over the playfield."""
