"""One row for each fluid, tool, building and tenant: how it looks and sounds."""
