"""The throw for who starts: the highest wins, and those tied throw again among themselves."""

from typing import NamedTuple


class RollOff(NamedTuple):
    contenders: tuple[int, ...]
    totals: tuple[int, ...] = ()

    @classmethod
    def among(cls, count: int) -> "RollOff":
        return cls(tuple(range(count)))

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
