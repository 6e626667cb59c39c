"""The typed reader of JSON objects that come from a file or from storage."""

from collections.abc import Collection
from typing import Any, TypeVar

from prehistoric.core.fault import N_, Fault

T = TypeVar("T")


class Reader:
    """A reader of JSON that gives each value as the type asked for, or raises a `Fault` naming its place.

    `damaged` is that fault's template, with a `{part}`. Keys and words may have capitals and stray
    spaces.
    """

    def __init__(self, data: object, damaged: str, place: str = "") -> None:
        self._damaged, self._place = damaged, place
        if place and not isinstance(data, dict):
            raise Fault(damaged, part=place)
        pairs = data.items() if isinstance(data, dict) else ()
        self.values: dict[str, Any] = {key.strip().lower(): value for key, value in pairs}

    @property
    def format(self) -> str:
        return str(self.values.get("format")).strip().lower()

    def version(self, newest: int, too_new: str) -> int:
        version = self.get("version", int)
        if version < 1:
            raise self.fault("version")
        if version > newest:
            raise Fault(too_new)
        return version

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = default if self.values.get(key) is None else self.values[key]
        if type(value) is not kind:  # `isinstance` would take true for a number.
            raise self.fault(key)
        return value

    def list_of(self, key: str, kind: type[T]) -> list[T]:
        values = self.get(key, list)
        if not set(map(type, values)) <= {kind}:
            raise self.fault(key)
        return values

    def objects(self, key: str) -> list["Reader"]:
        values, part = self.get(key, list), self.part(key)
        return [Reader(value, self._damaged, f"{part}[{n}]") for n, value in enumerate(values)]

    def text(self, key: str) -> str:
        """Empty where it is missing. A whole number will do, since many ids are numbers."""
        value = self.values.get(key)
        return str(value) if type(value) is int else self.get(key, str, "").strip()

    def word(self, key: str) -> str:
        return self.get(key, str).strip().lower()

    def one_of(self, key: str, known: Collection[str]) -> str | None:
        """`None` where it is missing."""
        word = self.text(key).lower()
        if word and word not in known:
            template = N_("“{part}” cannot be “{value}”. It can be: {values}.")
            raise Fault(template, part=self.part(key), value=word[:40], values=", ".join(known))
        return word or None

    def number(self, key: str, least: float, most: float) -> float:
        return self._within(key, self.values.get(key), least, most)

    def point(self, key: str, least: tuple[float, float], most: tuple[float, float]) -> tuple[float, float]:
        pair = self.get(key, list)
        if len(pair) != 2:
            raise self.fault(key)
        x, y = (self._within(f"{key}[{n}]", pair[n], least[n], most[n]) for n in (0, 1))
        return x, y

    def part(self, key: str) -> str:
        return f"{self._place}.{key}" if self._place else key

    def fault(self, key: str) -> Fault:
        return Fault(self._damaged, part=self.part(key))

    def _within(self, key: str, value: object, least: float, most: float) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            template = N_("“{part}” must be a number from {least} to {most}.")
            raise Fault(template, part=self.part(key), least=least, most=most)
        return value
