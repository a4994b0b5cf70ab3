"""How Doodle Bridge looks and sounds."""
