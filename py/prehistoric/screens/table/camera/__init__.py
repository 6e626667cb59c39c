"""The camera at Referee's table: one photo, or watching."""
