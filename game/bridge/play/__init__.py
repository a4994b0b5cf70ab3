"""What surrounds the rules of Doodle Bridge and needs no window."""
