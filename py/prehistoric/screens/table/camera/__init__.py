"""The camera at Referee's table: one photo, or watching. It is imported at the first use."""
