"""A family's boards, or their drafts, by key."""

from contextlib import suppress
from typing import Any

from prehistoric.storage import pictures
from prehistoric.storage.store import Store, UnreadableError, decode, encode


class DocumentStore:
    """Takes and gives JSON objects as a file holds them, and stores each one's `picture` apart."""

    def __init__(self, store: Store, kind: str) -> None:
        self._store = store
        self._prefix = kind + "/"

    async def all(self) -> dict[str, dict[str, Any]]:
        """Every object that is whole. A damaged one stays stored, and goes into a backup."""
        found = {}
        for key, text in (await self._store.read_or_recall(self._prefix)).items():
            with suppress(UnreadableError):
                if (value := await self._read(text)) is not None:
                    found[key.removeprefix(self._prefix)] = value
        return found

    async def get(self, key: str) -> dict[str, Any] | None:
        return await self._read(await self._store.get(self._prefix + key))

    async def put(self, key: str, value: dict[str, Any]) -> None:
        await self._store.write(self.texts(key, value))

    def texts(self, key: str, value: dict[str, Any]) -> dict[str, str]:
        stored, picture = pictures.detach(value)
        return {self._prefix + key: encode(stored), **picture}

    async def remove(self, key: str) -> None:
        await self._store.write({self._prefix + key: None})

    async def _read(self, text: str | None) -> dict[str, Any] | None:
        stored = decode(text)
        value: dict[str, Any] | None = pictures.attach(stored, await pictures.read(self._store, stored))
        return value
