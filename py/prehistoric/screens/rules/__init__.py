"""A game's rules page."""
