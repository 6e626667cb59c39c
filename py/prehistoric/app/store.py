"""Storage that never stops play."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from prehistoric.app.device import Storage, StorageError


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def decode(text: str | None) -> dict[str, Any] | None:
    """The JSON object in `text`, or `None` if it is missing or damaged."""
    try:
        value = json.loads(text or "")
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


class Store:
    """Keeps in memory whatever the device refuses, and offers it again with the next write."""

    def __init__(self, storage: Storage, on_trouble: Callable[[], None]) -> None:
        self._storage = storage
        self._on_trouble = on_trouble
        self._unsaved: dict[str, str | None] = {}
        self._failing = False

    async def read(self, prefix: str) -> dict[str, str]:
        try:
            stored = await self._storage.read(prefix)
        except StorageError:
            stored = {}
            self._report()
        if not self._unsaved:
            return stored
        texts = sorted({**stored, **self._unsaved}.items())
        return {key: text for key, text in texts if text is not None and key.startswith(prefix)}

    async def get(self, key: str) -> str | None:
        return (await self.read(key)).get(key)

    async def write(self, changes: Mapping[str, str | None], expect: tuple[str, str] | None = None) -> bool:
        """As `Storage.write`, but false only when `expect` is not met."""
        self._unsaved |= {key: text for key, text in changes.items() if key in self._unsaved}
        backlog = dict(self._unsaved)
        if expect and expect[0] in backlog:
            expect = None
        try:
            if not await self._storage.write({**backlog, **changes}, expect):
                return False
        except StorageError:
            self._unsaved.update(changes)
            self._report()
        else:
            for key in (*backlog, *changes):
                self._unsaved.pop(key, None)
            self._failing = False
        return True

    def _report(self) -> None:
        if not self._failing:
            self._failing = True
            self._on_trouble()
