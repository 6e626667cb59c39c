"""Photographs of boards. In a file a board holds its picture; in storage it holds the picture's hash."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from prehistoric.storage.store import Store, UnreadableError, decode

PREFIX = "picture/"
NAMED_UNDER = ("board/", "draft/", "settings")
"""The keys of the texts that may name a picture, besides the heads of games."""
_HASH = re.compile(r"[0-9a-f]{32}")


def hash_of(data_url: str) -> str:
    from hashlib import sha256  # slow to import, and seldom needed

    return sha256(data_url.encode()).hexdigest()[:32]


def _picture_key(board: Any) -> str | None:
    """Where a stored board's picture is, if it has one."""
    picture = board.get("picture") if isinstance(board, dict) else None
    return PREFIX + picture if isinstance(picture, str) and _HASH.fullmatch(picture) else None


def detach(board: Any) -> tuple[Any, dict[str, str]]:
    """A board as it is stored, and the text that stores its picture."""
    if not (board and board.get("picture")) or _picture_key(board):
        return board, {}
    name = hash_of(board["picture"])
    return board | {"picture": name}, {PREFIX + name: board["picture"]}


def attach(board: Any, texts: Mapping[str, str]) -> Any:
    """A stored board as a file holds it. It plays without a picture that has gone missing."""
    key = _picture_key(board)
    return board | {"picture": texts.get(key)} if key else board


async def read(store: Store, board: Any) -> dict[str, str]:
    """The text that stores a stored board's picture, for `attach`."""
    key = _picture_key(board)
    text = await store.get(key) if key else None
    return {key: text} if key and text is not None else {}


def named_in(texts: Iterable[str]) -> set[str]:
    """The hashes of the pictures that these stored texts name."""
    return {name for text in texts for name in _HASH.findall(text)}


class PictureStore:
    """The pictures on this device, kept apart from the documents that show them."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, data_url: str) -> str:
        """Store a picture once, and return its hash."""
        name = hash_of(data_url)
        await self._store.write({PREFIX + name: data_url})
        return name

    async def get(self, name: str) -> str | None:
        return await self._store.get(PREFIX + name)

    async def sweep(self) -> None:
        """Delete the pictures that nothing uses any more."""
        with suppress(UnreadableError):
            stored = await self._store.read(PREFIX)
            if unused := await self._unused({key.removeprefix(PREFIX) for key in stored}):
                await self._store.write({PREFIX + name: None for name in unused})

    async def remove_with_pictures(self, texts: Mapping[str, str]) -> dict[str, str]:
        """Delete these stored texts, and the pictures that only they name. Returns all that has gone."""
        await self._store.write(dict.fromkeys(texts))
        orphans: dict[str, str] = {}
        with suppress(UnreadableError):
            for name in await self._unused(named_in(texts.values())):
                orphans |= await self._store.read(PREFIX + name)
        if orphans:
            await self._store.write(dict.fromkeys(orphans))
        return {**texts, **orphans}

    async def _unused(self, names: set[str]) -> set[str]:
        """A game's summary lists its pictures, so only the heads of older games have to be read."""
        for prefix in NAMED_UNDER:
            if names:
                names = names - named_in((await self._store.read(prefix)).values())
        for key, summary in (await self._store.read("summary/") if names else {}).items():
            if "pictures" not in (decode(summary) or {}):
                summary = await self._store.get(key.replace("summary/", "head/", 1)) or ""
            names = names - named_in([summary])
        return names
