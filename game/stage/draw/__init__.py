"""Batches, and the shapes, sprites, letters and models that go into them."""
