"""A moment of Tyrannosaurus Rex, and the things that happen in it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import Throw
from prehistoric.core.events import Event, KnockedOut, Moved
from prehistoric.core.rolloff import RollOff

THREE_DICE = Throw(("black", "number", "number"))
TWO_DICE = Throw(("number", "number"))

Herds: TypeAlias = tuple[tuple[str, ...], ...]


class Move(NamedTuple):
    """`pips` is one white die or the sum of both. Freeing is a move from the den for six."""

    origin: str
    target: str
    pips: int


class Fight(NamedTuple):
    """Both dinosaurs stand on `field` until the loser has left it (TY-7)."""

    field: str
    defender: int
    attack: tuple[int, ...] = ()
    defence: tuple[int, ...] = ()


class State(NamedTuple):
    herds: Herds
    """For each seat, its dinosaurs' fields, sorted."""
    t_rex: str
    turn: int
    turns: int
    finished: tuple[int, ...] = ()
    black: int = 0
    whites: tuple[int, ...] = ()
    """The dice that are still to be played."""
    resting: tuple[str, ...] = ()
    """The player's dinosaurs that are done for this turn: one has moved, or was caught only just now."""
    fight: Fight | None = None
    roll_off: RollOff | None = None


@dataclass(frozen=True)
class Prowled(Moved):
    """`seat` moved the T-Rex."""

    clockwise: bool = True


@dataclass(frozen=True)
class Caught(KnockedOut):
    """The T-Rex sent a dinosaur to his den."""


@dataclass(frozen=True)
class Attacked(Event):
    defender: str


@dataclass(frozen=True)
class Fought(Event):
    """`seat` keeps the field."""

    attack: int
    defence: int


@dataclass(frozen=True)
class Retreated(Moved):
    """The loser of a fight left the field."""


def attacker_wins(attack: tuple[int, ...], defence: tuple[int, ...]) -> bool:
    """A tie goes to the defender (TY-7)."""
    return sum(attack) > sum(defence)


def with_move(herds: Herds, seat: int, origin: str, target: str) -> Herds:
    herd = list(herds[seat])
    herd[herd.index(origin)] = target
    herd.sort()
    return (*herds[:seat], tuple(herd), *herds[seat + 1 :])
