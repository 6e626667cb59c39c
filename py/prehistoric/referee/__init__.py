"""What a table can do beyond the rules, for any game: try a move, allow it anyway, or put a piece right."""
