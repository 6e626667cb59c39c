"""The family's choices, and the small things that screens remember."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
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
_RECORD = "best-"  # A number remembered under such a name is a record, and the lower the better.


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
    """The settings on this device."""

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
        await self.refresh_memories()
        chosen = decode(self._texts.get(_KEY)) or {}
        for name, choices in CHOICES.items():
            if chosen.get(name) in choices:
                setattr(self, name, chosen[name])

    async def refresh_memories(self) -> None:
        """Take in what other tabs have remembered. This tab's language, pace and look stay."""
        async with self._turn_to_write:
            texts = await self._store.read_or_recall(_KEY)
        # What is unchanged there may be older than a memory here whose write is still waiting.
        news = {key: text for key, text in texts.items() if text != self._texts.get(key)}
        self._texts |= news
        self._memories |= {key.removeprefix(_MEMORY): _value_in(news[key]) for key in news if key != _KEY}

    async def change(self, **choices: str | bool) -> None:
        for name, choice in choices.items():
            if choice not in CHOICES[name]:
                raise ValueError(f"{choice!r} is not a choice for {name}")
            setattr(self, name, choice)
        await self._revise(_KEY, lambda text: (decode(text) or {}) | choices)

    def recall(self, topic: str) -> Any:
        """The JSON value last remembered under `topic`, such as "setup/clovece". It may have any shape."""
        return self._memories.get(topic)

    def topics(self, prefix: str) -> list[str]:
        """Those that start with `prefix`, and have something remembered."""
        return [
            topic for topic, value in self._memories.items() if topic.startswith(prefix) and value is not None
        ]

    async def forget(self, topic: str) -> None:
        """The topic stays, empty, so that other tabs hear of it."""
        if self.recall(topic) is not None:
            await self.remember(topic, None)

    async def remember(self, topic: str, value: object) -> None:
        """Of an object, only the entries that this tab has changed replace those that are stored."""
        known, self._memories[topic] = self.recall(topic), value
        await self._revise(_MEMORY + topic, lambda text: {"value": _merged(known, value, _value_in(text))})

    async def adopt(self, texts: Mapping[str, str], *, replace: bool) -> None:
        """Merge stored texts from another device into ours, as `combined` does."""
        for key, text in texts.items():
            await self._revise(key, partial(combined, theirs=text, replace=replace))
            self._texts.pop(key, None)  # so that loading takes it for news
        await self.load()

    @property
    def has_records(self) -> bool:
        return any(map(records_in, self._memories.values()))

    async def reset_records(self) -> None:
        await self.refresh_memories()
        for topic, memory in list(self._memories.items()):
            if records := records_in(memory):
                await self.remember(topic, {name: memory[name] for name in memory if name not in records})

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


def combined(ours: str | None, theirs: str, *, replace: bool) -> dict[str, Any]:
    """Every entry of two stored settings. Where both have one, ours stays unless `replace` is true."""
    own, other = decode(ours) or {}, decode(theirs) or {}
    if "value" in own and own["value"] is None:  # What was forgotten here comes back.
        own = own | {"value": other.get("value")}
    if other.get("version") != VERSION or own.get("version", VERSION) != VERSION:
        return own
    both: dict[str, Any] = _merged({}, own, other)
    return _merged({}, _without_blanks(other), both) if replace else both


def _merged(known: object, ours: object, stored: object, name: str = "") -> Any:
    """`stored`, with what has changed between `known` and `ours`. Of two records the better stays."""
    if name.startswith(_RECORD) and isinstance(ours, int) and isinstance(stored, int):
        return min(ours, stored)
    if not (isinstance(ours, dict) and isinstance(stored, dict)):
        return ours
    known = known if isinstance(known, dict) else {}
    kept = {key: value for key, value in stored.items() if key in ours or key not in known}
    changed = (key for key in ours if (key, ours[key]) not in known.items())
    return kept | {key: _merged(known.get(key), ours[key], stored.get(key), key) for key in changed}


def _without_blanks(entries: dict[str, Any]) -> dict[str, Any]:
    """A name that was never typed, or a board that was never chosen, must not replace one that was."""
    return {
        key: _without_blanks(value) if isinstance(value, dict) else value
        for key, value in entries.items()
        if value not in (None, "")
    }


def records_in(memory: object) -> list[str]:
    """The names of the records in a remembered value."""
    return [name for name in memory if name.startswith(_RECORD)] if isinstance(memory, dict) else []
