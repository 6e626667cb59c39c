"""Describing, tracing, checking and printing boards."""
