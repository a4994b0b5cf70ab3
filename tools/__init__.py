"""Scripts that make the shipped art, models, sounds and replays."""
