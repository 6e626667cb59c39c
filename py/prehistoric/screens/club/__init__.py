"""A club's tables and their export."""
