"""The art of Bruce's five buildings: for each, a sheet of tenants and toys and a picture of its back wall."""
