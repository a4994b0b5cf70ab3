"""The rules of Doomberg Machine: commands in, events out."""
