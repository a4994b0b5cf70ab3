"""What surrounds the rules of Doomberg Machine and needs no window."""
