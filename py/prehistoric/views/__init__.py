"""Screens as pure functions from state to markup."""
