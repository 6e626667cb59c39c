"""The family's choices, and the small things that screens remember."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from prehistoric.drawing.words import LANGUAGES
from prehistoric.storage.store import Store, UnreadableError, decode, encode

VERSION = 1
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": tuple(LANGUAGES),
    "pace": ("slow", "normal", "fast", "instant"),
    "sound": (True, False),
    "speech": (True, False),
    "theme": ("auto", "light", "dark"),
    "facing": (True, False),
}
_KEY = "settings"
_MEMORY = "settings/"


def preferred_language(tags: Sequence[str]) -> str:
    """The first of the browser's languages that the app speaks."""
    codes = (tag.partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


def faults_in_setting(key: str, value: object) -> list[str]:
    """What `Settings.load` would pass over in one stored object."""
    if not isinstance(value, dict) or value.get("version") != VERSION:
        return [f"It is not an object of version {VERSION}."]
    chosen = (name for name in CHOICES if key == _KEY and name in value)
    return [f"“{name}” cannot be {value[name]!r}." for name in chosen if value[name] not in CHOICES[name]]


class Settings:
    pace = "normal"
    sound = True
    speech = True
    theme = "auto"
    facing = False  # prompts turn towards the seat on turn

    def __init__(self, store: Store, language: str) -> None:
        self.language = language
        self._store = store
        self._texts: dict[str, str] = {}  # as this tab last saw them stored
        self._memories: dict[str, Any] = {}
        self._turn_to_write = asyncio.Lock()

    async def load(self) -> None:
        """Read what is stored. Whatever is damaged or unknown keeps its default."""
        self._texts |= await self._store.read_or_recall(_KEY)
        chosen = decode(self._texts.get(_KEY)) or {}
        for name, choices in CHOICES.items():
            if chosen.get(name) in choices:
                setattr(self, name, chosen[name])
        self._memories |= {
            key.removeprefix(_MEMORY): value
            for key, text in self._texts.items()
            if key != _KEY and (value := _value_in(text)) is not None
        }

    async def change(self, **choices: str | bool) -> None:
        for name, choice in choices.items():
            if choice not in CHOICES[name]:
                raise ValueError(f"{choice!r} is not a choice for {name}")
            setattr(self, name, choice)
        await self._revise(_KEY, lambda text: (decode(text) or {}) | choices)

    def recall(self, topic: str, default: Any = None) -> Any:
        """The JSON value last remembered under `topic`, such as "setup/clovece". It may have any shape."""
        return self._memories.get(topic, default)

    async def reload(self, topic: str) -> Any:
        """As `recall`, with what other tabs have remembered since this one started."""
        if text := (await self._store.read_or_recall(key := _MEMORY + topic)).get(key):
            self._texts[key], self._memories[topic] = text, _value_in(text)
        return self.recall(topic)

    async def remember(self, topic: str, value: object) -> None:
        """Of an object, only the entries that this tab has changed replace those that are stored."""
        known, self._memories[topic] = self.recall(topic), value
        await self._revise(_MEMORY + topic, lambda text: {"value": _merged(known, value, _value_in(text))})

    async def _revise(self, key: str, revised: Callable[[str | None], dict[str, Any]]) -> None:
        # Shielded, so that leaving the screen cannot come between the read and the write.
        await asyncio.shield(self._write(key, revised))

    async def _write(self, key: str, revised: Callable[[str | None], dict[str, Any]]) -> None:
        """Read again only if another tab may have written since."""
        async with self._turn_to_write:
            seen = self._texts.get(key)
            if seen is not None and await self._swap(key, seen, revised(seen)):
                return
            with suppress(UnreadableError):
                seen = await self._store.get(key)
            await self._swap(key, None, revised(seen))

    async def _swap(self, key: str, expected: str | None, value: dict[str, Any]) -> bool:
        text = encode(value | {"version": VERSION})
        written = await self._store.write({key: text}, None if expected is None else (key, expected))
        if written:
            self._texts[key] = text
        return written


def _value_in(text: str | None) -> Any:
    memory = decode(text)
    return memory.get("value") if memory and memory.get("version") == VERSION else None


def _merged(known: object, ours: object, stored: object) -> object:
    """`stored`, with what this tab changed between `known` and `ours`."""
    if not (isinstance(ours, dict) and isinstance(stored, dict)):
        return ours
    known = known if isinstance(known, dict) else {}
    kept = {name: value for name, value in stored.items() if name in ours or name not in known}
    return ours | kept | {name: value for name, value in ours.items() if (name, value) not in known.items()}
