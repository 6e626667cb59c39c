"""Pixels in, fields and pieces out. `survey` learns a board and `pieces` reads one; the rest serves them."""
