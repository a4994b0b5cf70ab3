"""Reading and compiling GLSL."""
