"""Renders Bruce's lines and checks that each can be understood: `python -m tools.voice.render`."""
