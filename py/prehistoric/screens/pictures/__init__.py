"""Photographs of the seven pictures on a family's own tiles and cards."""
