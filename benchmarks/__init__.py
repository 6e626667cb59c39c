"""Measurements of the computer players and of the app. `python -m benchmarks` runs them."""
