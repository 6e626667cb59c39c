"""The menu of games, and the saved ones."""
