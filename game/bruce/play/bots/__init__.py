"""Players made of code. They see only snapshots and send only a player's commands."""
