"""The dispute desk: what the rules allow for a position and its throws."""
