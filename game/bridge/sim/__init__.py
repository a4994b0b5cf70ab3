"""The rules of Doodle Bridge: commands in, events out."""
