"""What each player has thrown."""
