"""What is shown when something cannot be opened, or has gone wrong."""
