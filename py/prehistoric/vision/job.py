"""Long work in steps, so that a screen can paint between them."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""Yields the share of the work that is done, from 0 to 1, and returns the result."""


def part(job: Job[T], start: float, end: float) -> Job[T]:
    """A job as one stretch of a longer one."""
    while True:
        try:
            done = next(job)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + (end - start) * done
