"""The pages of a club's tournament."""
