"""What storage has refused, in parcels that can each be written without the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Changes = Mapping[str, str | None]
Expectation = tuple[str, str] | None
GAME_PARTS = ("head", "summary", "log")
LARGE = 50_000  # characters: a photo has more, and a board or a long game fewer


def parcel_of(key: str) -> str:
    """A game's texts travel together, so that its log never has a gap. Any other text travels alone."""
    part, game, *_ = (*key.split("/"), "")
    return f"game/{game}" if part in GAME_PARTS else key


@dataclass
class Parcel:
    """Changes that are written together or not at all."""

    changes: dict[str, str | None] = field(default_factory=dict)
    expect: Expectation = None
    too_big: bool = False  # large, and refused while storage was taking other writes

    @property
    def is_large(self) -> bool:
        return sum(len(text or "") for text in self.changes.values()) > LARGE


class PendingWrites(dict[str, Parcel]):
    """The writes that the device has refused so far."""

    def under(self, changes: Changes, expect: Expectation) -> Parcel:
        """`changes` on top of whatever must be written with them."""
        if not self:
            return Parcel(dict(changes), expect)
        waiting = (self[name] for name in set(map(parcel_of, changes)) if name in self)
        earlier = {key: text for parcel in waiting for key, text in parcel.changes.items()}
        if expect and expect[0] in earlier:  # Storage still holds what the first refused write expected.
            expect = self[parcel_of(expect[0])].expect
        return Parcel({**earlier, **changes}, expect)

    def keep(self, refused: Parcel) -> None:
        for key, text in refused.changes.items():
            parcel = self.setdefault(parcel_of(key), Parcel())
            parcel.changes[key] = text
            if not refused.expect or refused.expect[0] == key:
                parcel.expect = refused.expect

    def drop(self, settled: Parcel) -> None:
        if self:
            for name in set(map(parcel_of, settled.changes)):
                self.pop(name, None)

    def over(self, texts: Mapping[str, str], prefix: str) -> dict[str, str]:
        """The texts under `prefix`, as they would be with everything written."""
        changes = {key: text for parcel in self.values() for key, text in parcel.changes.items()}
        merged = sorted({**texts, **changes}.items())
        return {key: text for key, text in merged if text is not None and key.startswith(prefix)}
