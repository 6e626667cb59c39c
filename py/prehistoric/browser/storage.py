"""IndexedDB and Web Locks, through web/storage.js."""

import asyncio
import json
from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import JsException
from pyscript import js_modules

from prehistoric.core.device import StorageError


class BrowserStorage:
    """The `Storage` of a real browser, which is IndexedDB."""

    async def read(self, prefix: str) -> dict[str, str]:
        try:
            return dict(json.loads(await js_modules.bridge.read(prefix)))
        except JsException as error:
            raise StorageError(str(error)) from error

    async def write(self, changes: Mapping[str, str | None], expect: tuple[str, str] | None = None) -> bool:
        try:
            return bool(await js_modules.bridge.write(json.dumps([dict(changes), expect])))
        except JsException as error:
            raise StorageError(str(error)) from error


class BrowserLock:
    """A Web Lock that this tab holds, until it is released or another tab takes it."""

    def __init__(self, held: Any, on_lost: Callable[[], None]) -> None:
        self._held = held
        self._watch = asyncio.ensure_future(self._wait(on_lost))

    def release(self) -> None:
        self._held.release()

    async def _wait(self, on_lost: Callable[[], None]) -> None:
        if await self._held.lost:
            on_lost()


async def acquire(name: str, on_lost: Callable[[], None], steal: bool) -> BrowserLock | None:
    request = js_modules.bridge.lock(name, steal)
    try:
        held = await asyncio.shield(request)
    except asyncio.CancelledError:
        # The browser grants the lock all the same, and nobody is left to release it.
        request.add_done_callback(lambda done: done.result() and done.result().release())
        raise
    return BrowserLock(held, on_lost) if held else None
