"""Pyodide's event loop gives each callback a browser task of its own, and a tap needs about nine."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context


def run_ready_callbacks_together() -> None:
    """As CPython's loop does. From then on only a timer lets the browser draw: see `BrowserDevice.pause`."""
    loop = asyncio.get_running_loop()
    ready: deque[asyncio.Handle] = deque()

    def run_ready() -> None:
        while ready:
            if not ready[0].cancelled():
                ready[0]._run()
            ready.popleft()

    def call_soon(
        callback: Callable[..., object], *arguments: object, context: Context | None = None
    ) -> asyncio.Handle:
        if not ready:
            loop.call_later(0, run_ready)
        ready.append(asyncio.Handle(callback, arguments, loop, context))
        return ready[-1]

    loop.call_soon = call_soon  # type: ignore[method-assign]
