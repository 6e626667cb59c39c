"""Addresses, and which screen is open."""
