"""The throw for who starts: the highest wins, and those tied throw again among themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from prehistoric.core.events import Events, Starts, emit
from prehistoric.core.setup import Setup


class RollOff(NamedTuple):
    """The throw for who starts, as far as it has come."""

    contenders: tuple[int, ...]
    totals: tuple[int, ...] = ()

    @classmethod
    def among(cls, count: int) -> "RollOff":
        return cls(tuple(range(count)))

    @classmethod
    def unless_agreed(cls, setup: Setup) -> "RollOff | None":
        """There is no throw where people have chosen who starts."""
        return None if setup.first else cls.among(len(setup.seats))

    @property
    def turn(self) -> int:
        """The seat that throws next or, once it is decided, the winner."""
        return self.contenders[len(self.totals)]

    @property
    def decided(self) -> bool:
        return len(self.contenders) == 1

    def after(self, total: int) -> "RollOff":
        totals = (*self.totals, total)
        if len(totals) < len(self.contenders):
            return RollOff(self.contenders, totals)
        return RollOff(tuple(s for s, t in zip(self.contenders, totals, strict=True) if t == max(totals)))

    def standing(self, seats: Sequence[str], events: Events) -> tuple[int, "RollOff | None"]:
        """Who is on turn, and the roll-off if it goes on. A winner is announced."""
        if not self.decided:
            return self.turn, self
        emit(events, Starts, seats[self.turn])
        return self.turn, None
