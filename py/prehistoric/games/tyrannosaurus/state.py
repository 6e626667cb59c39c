"""A moment of Tyrannosaurus Rex."""

from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import Throw
from prehistoric.core.rolloff import RollOff
from prehistoric.core.tuples import with_item, with_move

THREE_DICE = Throw(("black", "number", "number"))

Herds: TypeAlias = tuple[tuple[str, ...], ...]


class Move(NamedTuple):
    """A dinosaur's move.

    `pips` is one white die or the sum of both. Freeing is a move from the den for six.
    """

    origin: str
    target: str
    pips: int


class Fight(NamedTuple):
    """A fight that is not over yet. Both dinosaurs stand on `field` until the loser has left it (TY-7)."""

    field: str
    defender: int
    attack: tuple[int, ...] = ()
    defence: tuple[int, ...] = ()
    is_inferred: bool = False
    """Whether some of its dice were not seen, so that only its winner is known."""


class State(NamedTuple):
    """A game of Tyrannosaurus Rex at one moment."""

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


def attacker_wins(attack: tuple[int, ...], defence: tuple[int, ...]) -> bool:
    """A tie goes to the defender (TY-7)."""
    return sum(attack) > sum(defence)


def herds_after(herds: Herds, seat: int, origin: str, target: str) -> Herds:
    return with_item(herds, seat, with_move(herds[seat], origin, target))
