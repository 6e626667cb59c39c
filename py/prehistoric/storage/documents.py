"""A family's boards, drafts or decks, by key."""

import asyncio
from contextlib import suppress
from typing import Any

from prehistoric.storage import pictures
from prehistoric.storage.store import Store, UnreadableError, decode, encode


class Document:
    """One object as this tab read it, which can never overwrite what another tab has stored since."""

    def __init__(self, store: Store, key: str, text: str | None, value: dict[str, Any] | None) -> None:
        self._store, self._key, self._text, self.value = store, key, text or "", value
        self._turn = asyncio.Lock()

    async def is_stale(self) -> bool:
        async with self._turn:
            return await self._store.get(self._key) != self._text

    async def save(self, value: dict[str, Any] | None, also: dict[str, str] | None = None) -> bool:
        """`None` deletes, and `also` goes into the same transaction. False if this copy is stale."""
        changes = {self._key: None} if value is None else _texts(self._key, value)
        return await asyncio.shield(self._write({**changes, **(also or {})}))

    async def _write(self, changes: dict[str, str | None]) -> bool:
        async with self._turn:
            if written := await self._store.write(changes, expect=(self._key, self._text)):
                self._text = changes[self._key] or ""
            return written


class DocumentStore:
    """A store of JSON objects as a file holds them, which keeps each one's `picture` apart."""

    def __init__(self, store: Store, kind: str) -> None:
        self._store = store
        self._prefix = kind + "/"

    async def all(self, game: str | None = None) -> dict[str, dict[str, Any]]:
        """Every object that is whole, or those of one game. A damaged one stays stored, for a backup."""
        found = {}
        for key, text in (await self._store.read_or_recall(self._prefix)).items():
            if (stored := decode(text)) is not None and game in (None, stored.get("game")):
                with suppress(UnreadableError):
                    found[key.removeprefix(self._prefix)] = await self._with_picture(stored)
        return found

    async def open(self, key: str) -> Document:
        text = await self._store.get(self._prefix + key)
        return Document(self._store, self._prefix + key, text, await self._with_picture(decode(text)))

    async def put(self, key: str, value: dict[str, Any]) -> None:
        await self._store.write(self.texts(key, value))

    def texts(self, key: str, value: dict[str, Any]) -> dict[str, str]:
        return _texts(self._prefix + key, value)

    async def remove(self, key: str) -> dict[str, str]:
        """Returns the texts that have gone, among them any picture that nothing else uses."""
        text = await self._store.get(self._prefix + key)
        texts = {} if text is None else {self._prefix + key: text}
        return await pictures.PictureStore(self._store).remove_with_pictures(texts)

    async def _with_picture(self, stored: dict[str, Any] | None) -> Any:
        return pictures.attach(stored, await pictures.read(self._store, stored))


def _texts(key: str, value: dict[str, Any]) -> dict[str, str]:
    stored, picture = pictures.detach(value)
    return {key: encode(stored), **picture}
