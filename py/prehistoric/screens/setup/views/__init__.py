"""What the set-up screen shows."""
