"""The rules: marker, bike and ragdoll."""
