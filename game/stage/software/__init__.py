"""Short cuts for software OpenGL drivers."""
