"""Storage that never stops play."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from prehistoric.core.device import Storage, StorageError
from prehistoric.core.fault import N_, Fault
from prehistoric.core.jsonfile import is_too_deep
from prehistoric.storage.pending import Changes, Expectation, Parcel, PendingWrites, parcel_of

UNREADABLE = N_("The storage on this device could not be read. Try again in a moment.")
NO_ROOM = N_("The file does not fit: the storage on this device is full. Nothing was loaded.")


class UnreadableError(Fault):
    """Raised when the device's storage cannot be read."""

    def __init__(self) -> None:
        super().__init__(UNREADABLE)


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def decode(text: str | None) -> dict[str, Any] | None:
    """The JSON object in `text`, or `None` if it is missing or damaged."""
    if not text or is_too_deep(text):
        return None
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


class Store:
    """The app's one way to the device's storage.

    It keeps in memory whatever the device refuses, and writes it once the device takes writes again. Each
    request is tried twice, since Safari drops the connection of a page that has slept.
    """

    def __init__(self, storage: Storage, on_trouble: Callable[[bool], None]) -> None:
        self._storage = storage
        self._on_trouble = on_trouble
        self._pending = PendingWrites()
        self._held: dict[str, dict[str, str]] = {}
        self._turn_to_write = asyncio.Lock()
        self._has_answered = False  # Until it has, storage is taken to be turned off.
        self._told = False

    async def read(self, prefix: str) -> dict[str, str]:
        """As `Storage.read`, with what is unsaved. A failure is never passed off as "nothing there"."""
        for _attempt in range(2):
            with suppress(StorageError):
                stored = await self._storage.read(prefix)
                self._answered()
                return self._pending.over(stored, prefix) if self._pending else stored
        self._tell()
        raise UnreadableError

    async def read_or_recall(self, prefix: str) -> dict[str, str]:
        """For lists, which must open even if storage does not."""
        try:
            return await self.read(prefix)
        except UnreadableError:
            return self.in_memory(prefix)

    async def get(self, key: str) -> str | None:
        try:
            return (await self.read(key)).get(key)
        except UnreadableError:
            text = self.in_memory(key).get(key)
            if text is None and self._has_answered:
                raise
            return text

    def in_memory(self, prefix: str) -> dict[str, str]:
        held = {key: text for texts in self._held.values() for key, text in texts.items()}
        return self._pending.over(held, prefix)

    def hold(self, key: str, texts: Mapping[str, str]) -> None:
        """Keep a whole game, of which `key` is a part, in memory: until the next one, or while unsaved."""
        self._held = {name: held for name, held in self._held.items() if name in self._pending}
        self._held[parcel_of(key)] = dict(texts)

    async def write(self, changes: Changes, expect: Expectation = None) -> bool:
        """As `Storage.write`, but false only when `expect` is not met."""
        writing = self._write(changes, expect)
        # Leaving the screen must not cancel a write that has to wait, or that catches up.
        return await (asyncio.shield(writing) if self._pending or self._turn_to_write.locked() else writing)

    async def write_whole(self, texts: Mapping[str, str]) -> None:
        """Store what a file has brought, whole or not at all."""
        if not self._has_answered:
            await self.write(texts)
            return
        async with self._turn_to_write:
            if await self._send(self._pending.under(texts, None)) is None:
                raise Fault(NO_ROOM)

    async def catch_up(self) -> None:
        """Offer storage everything that it has refused."""

        async def in_turn() -> None:
            async with self._turn_to_write:
                await self._catch_up(made_room=True)

        if self._pending:
            await asyncio.shield(in_turn())

    async def _write(self, changes: Changes, expect: Expectation) -> bool:
        async with self._turn_to_write:
            parcel = self._pending.under(changes, expect)
            written = await self._send(parcel)
            if written is False:
                return False
            self._follow(changes)
            if written:
                self._told = False
                await self._catch_up(made_room=None in changes.values())
                return True
            self._pending.keep(parcel)
            self._tell()
            if len(names := set(map(parcel_of, changes))) > 1:  # A game may fit without its photo.
                for name in sorted(names):
                    await self._send(self._pending[name])
            return True

    async def _catch_up(self, *, made_room: bool) -> None:
        for parcel in list(self._pending.values()):
            if made_room or not parcel.too_big:  # Offering a photo again would slow every tap.
                parcel.too_big = await self._send(parcel) is None and parcel.is_large

    async def _send(self, parcel: Parcel) -> bool | None:
        """Whether its expectation was met, or `None` if storage refused it."""
        for _attempt in range(2):
            with suppress(StorageError):
                written = await self._storage.write(parcel.changes, parcel.expect)
                self._pending.drop(parcel)
                self._answered()
                return written
        return None

    def _follow(self, changes: Changes) -> None:
        for key, text in changes.items():
            held = self._held.get(parcel_of(key), {})
            if text is None:
                held.pop(key, None)
            else:
                held[key] = text

    def _answered(self) -> None:
        self._has_answered = True
        if not self._pending:
            self._told = False
            self._on_trouble(False)

    def _tell(self) -> None:
        """Once for each spell of trouble, so that a notice which was dismissed stays away."""
        if not self._told:
            self._told = True
            self._on_trouble(True)
