"""The pipes, what flows in them, and what gets out."""
