"""A position in the public notation, and the log entry that imposes one."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from prehistoric.core.fault import N_, Fault
from prehistoric.core.jsonfile import is_too_deep

# JSON whose shape each game sets: for an owner one field, a list of them, or a mapping by kind of piece.
Position: TypeAlias = dict[str, Any]

FIX = "fix"
PLAIN = "piece"


def names_in(entry: Any, kinds: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The kind and the field's name of each piece in one owner's entry."""
    for kind in kinds if isinstance(entry, dict) else (PLAIN,):
        names = entry[kind] if isinstance(entry, dict) else entry
        for name in names if isinstance(names, list) else [names]:
            yield kind, name


def relocated(entry: Any, kind: str, origin: str, target: str) -> Any:
    """One owner's entry with a piece put on another field."""
    if isinstance(entry, dict):
        return {**entry, kind: relocated(entry[kind], kind, origin, target)}
    if isinstance(entry, list):
        index = entry.index(origin)
        return [*entry[:index], target, *entry[index + 1 :]]
    return target


class Correction(NamedTuple):
    """A position that people impose by Fix. `throws` were made before it and still count."""

    position: Position
    turn: str
    throws: tuple[str, ...] = ()

    @property
    def entry(self) -> str:
        return f"{FIX} {json.dumps(self._asdict(), separators=(',', ':'))}"

    @classmethod
    def read(cls, entry: str) -> "Correction":
        if not is_too_deep(entry):
            with suppress(ValueError, TypeError, KeyError):
                data = json.loads(entry.removeprefix(FIX))
                return cls(dict(data["position"]), str(data["turn"]), tuple(map(str, data["throws"])))
        raise Fault(N_("This correction cannot be read."))
