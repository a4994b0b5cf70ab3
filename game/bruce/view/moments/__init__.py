"""The big moments of a shift, staged. None takes control away, or covers a valve."""
