"""Bruce's van, which keeps the finds and the hats."""
