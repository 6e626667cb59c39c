"""What a game says about making its board: the questions, the steps on a photo, and what to print."""
