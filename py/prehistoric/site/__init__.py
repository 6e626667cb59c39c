"""Builds the static site from a checkout. A wheel carries the result, so its users need no Node."""
