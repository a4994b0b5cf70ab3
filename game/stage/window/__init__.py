"""Opening the window, and its modes."""
