"""Long work on the page's only thread, in slices short enough for it to draw and take taps."""

from collections.abc import Callable, Generator
from typing import TypeVar

from prehistoric.core.device import Device

SLICE_SECONDS = 0.008

T = TypeVar("T")
Y = TypeVar("Y")


async def in_slices(
    device: Device, work: Generator[Y, None, T], pausing: Callable[[Y], None] | None = None
) -> T:
    """Run a generator to its result. Each `yield` is a place where it may be paused."""
    deadline = device.now() + SLICE_SECONDS
    try:
        while True:
            progress = next(work)
            if device.now() > deadline:
                if pausing:
                    pausing(progress)
                await device.pause(0)
                deadline = device.now() + SLICE_SECONDS
    except StopIteration as done:
        result: T = done.value
        return result
