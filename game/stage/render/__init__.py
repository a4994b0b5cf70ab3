"""Layers, what is drawn on them, and the renderer that shows them."""
