"""A dare on the page: its props, its meter and its stickers."""
