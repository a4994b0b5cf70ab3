"""glTF models, their skeletons and their clips."""
