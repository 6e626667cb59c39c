"""A game's lesson."""
