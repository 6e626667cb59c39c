"""The people who play on this device. Each is one remembered topic, so backups carry and merge them."""

import unicodedata
import zlib
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP
from prehistoric.core.fault import Fault
from prehistoric.core.names import tidy_name
from prehistoric.core.reader import Reader
from prehistoric.core.setup import Player
from prehistoric.storage import pictures
from prehistoric.storage.settings import Settings
from prehistoric.storage.store import Store

VERSION = 1
GUESTS = "guests"
"""Stands in for a person's key, where those who play without a name share an album."""
_PREFIX = "person/"
_PRESENT = "present"


class Person(NamedTuple):
    """Someone whom the app knows from game to game, whichever colour they play."""

    key: str
    name: str
    face: str = ""
    """One of the drawn faces, by name."""
    photo: str = ""
    """The hash of a stored picture, which is shown in place of the drawn face."""
    little: int = NO_HANDICAP
    vocative: str = ""
    """How Czech calls them, where a parent has corrected the usual form."""

    def playing(self, colour: str, real_dice: bool = False) -> Player:
        return Player(colour, None, self.name, real_dice, self.little, self.key)


class People:
    """The people on this device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def all(self) -> list[Person]:
        """In the order of their names."""
        found = (self.get(topic.removeprefix(_PREFIX)) for topic in self._settings.topics(_PREFIX))
        return sorted(filter(None, found), key=lambda person: (_spelling(person.name), person.key))

    def get(self, key: str) -> Person | None:
        """None for one who is unknown, deleted, damaged or from a newer version."""
        stored = Reader(self._settings.recall(_PREFIX + key), "{part}")
        with suppress(Fault):
            if stored.get("version", int) == VERSION and (name := tidy_name(stored.text("name"))):
                little = min(max(stored.get("little", int, NO_HANDICAP), NO_HANDICAP), FULL_HANDICAP)
                face, photo, vocative = map(stored.text, ("face", "photo", "vocative"))
                return Person(key, name, face, photo, little, tidy_name(vocative))
        return None

    def named(self, name: str) -> Person | None:
        """The one person who has this name, in any letter case."""
        found = [person for person in self.all() if _spelling(person.name) == _spelling(name)]
        return found[0] if len(found) == 1 else None

    def first_named(self, name: str) -> Person | None:
        """The person who was entered under this name, whatever they are called now."""
        return self.get(_key_from(name, 0))

    def behind(self, player: Player) -> Person | None:
        """Who a game's player is. A club's table, or a game from an earlier release, has only a name."""
        return self.get(player.person) if player.person else self.named(player.name)

    def new_key(self, name: str) -> str:
        """It comes from the name, so that a child who is entered on two tablets is one person in a backup."""
        keys = (_key_from(name, attempt) for attempt in count())
        return next(key for key in keys if self._settings.recall(_PREFIX + key) is None)

    async def keep(self, person: Person) -> None:
        stored = {"version": VERSION, **person._asdict()}
        del stored["key"]
        await self._settings.remember(_PREFIX + person.key, stored)

    async def remove(self, key: str, store: Store) -> Callable[[], Awaitable[None]]:
        """Their album, records and photo go with them. Returns what brings it all back."""
        settings, person = self._settings, self.get(key)
        gone = {topic: settings.recall(topic) for topic in settings.topics("") if topic.endswith(f"/{key}")}
        photo = await store.read(pictures.PREFIX + person.photo) if person and person.photo else {}
        for topic in gone:
            await settings.forget(topic)
        if photo:
            await pictures.PictureStore(store).sweep()

        async def bring_back() -> None:
            await store.write(photo)
            for topic, value in gone.items():
                await settings.remember(topic, value)

        return bring_back

    @property
    def present(self) -> list[str]:
        """The keys of those who were last seated in a set-up. A lesson counts for them."""
        keys = self._settings.recall(_PRESENT)
        known = [key for key in keys if self.get(str(key))] if isinstance(keys, list) else []
        return known or [GUESTS]

    async def note_present(self, keys: Iterable[str]) -> None:
        if (keys := sorted(keys)) != (self._settings.recall(_PRESENT) or []):
            await self._settings.remember(_PRESENT, keys)


def _key_from(name: str, attempt: int) -> str:
    return f"{zlib.crc32(_spelling(name).encode(), attempt):08x}"


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
