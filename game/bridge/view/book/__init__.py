"""The sketchbook of dares, with its pencil case and crash album."""
