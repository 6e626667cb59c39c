"""Pexeso in Referee: the cards are on the table, and the camera or people say what they show."""
