"""Which sounds and barks a shift calls for."""
