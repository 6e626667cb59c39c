"""Looking back over a match."""
