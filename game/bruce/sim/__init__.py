"""The rules of Bruce the Plumber: commands in, events out."""
