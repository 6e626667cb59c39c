"""Decks of a family's own pictures, for playing memory on the screen."""
