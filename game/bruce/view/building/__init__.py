"""The building round the pipes: its walls, its walkways and the people upstairs."""
