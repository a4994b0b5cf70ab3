"""What is drawn on the page: paper, ground, ink, bike and rider."""
