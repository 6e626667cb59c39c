"""Pixels in, plain data out: where a known board lies, and what stands on it. It knows no rules."""
