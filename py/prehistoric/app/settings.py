"""The family's choices, and the small things that screens remember."""

from collections.abc import Sequence
from typing import Any

from prehistoric.app.store import Store, decode, encode
from prehistoric.drawing.words import LANGUAGES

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
        self._chosen: dict[str, Any] = {}
        self._memories: dict[str, Any] = {}

    async def load(self) -> None:
        """Read what is stored. Whatever is damaged or unknown keeps its default."""
        texts = await self._store.read(_KEY)
        self._chosen = decode(texts.pop(_KEY, None)) or {}
        for name, choices in CHOICES.items():
            if self._chosen.get(name) in choices:
                setattr(self, name, self._chosen[name])
        for key, text in texts.items():
            memory = decode(text)
            if memory and memory.get("version") == VERSION:
                self._memories[key.removeprefix(_MEMORY)] = memory.get("value")

    async def change(self, **choices: str | bool) -> None:
        for name, choice in choices.items():
            if choice not in CHOICES[name]:
                raise ValueError(f"{choice!r} is not a choice for {name}")
            setattr(self, name, choice)
        self._chosen |= {**choices, "version": VERSION}
        await self._store.write({_KEY: encode(self._chosen)})

    def recall(self, topic: str, default: Any = None) -> Any:
        """The JSON value last remembered under `topic`, such as "setup/clovece"."""
        return self._memories.get(topic, default)

    async def remember(self, topic: str, value: object) -> None:
        self._memories[topic] = value
        await self._store.write({_MEMORY + topic: encode({"version": VERSION, "value": value})})
