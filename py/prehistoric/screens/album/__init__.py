"""The album: what each person has played, and the skeletons that their bones make."""
