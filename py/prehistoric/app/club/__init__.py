"""A club's tournament: its tables, its disputes and its results."""
