"""Runs a match with no screen: takes entries, and lets computers and chance act."""
