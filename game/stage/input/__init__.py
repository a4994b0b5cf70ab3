"""Keyboard, mouse and pads, and who gets their events."""
