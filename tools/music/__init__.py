"""Our tunes, played on sampled instruments: `python -m tools.music [NAME ...]`."""
