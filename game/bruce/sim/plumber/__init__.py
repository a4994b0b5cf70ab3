"""The plumber and his jobs."""
