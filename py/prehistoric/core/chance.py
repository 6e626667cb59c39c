"""Chance as an action with known odds, and the seeded luck that decides it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product
from random import Random
from typing import ClassVar, Literal, NamedTuple, TypeAlias

Die: TypeAlias = Literal["number", "colour", "black"]
FACES = range(1, 7)
SIX = 6


def throw_of(*faces: int) -> str:
    """The action for these faces: "throw 6 1 4". A colour is its number on the die (ALL-2)."""
    return " ".join(["throw", *map(str, faces)])


class InferredThrow(str):
    """A throw that nobody read, and that only fits a move that was seen. It is played, but never shown."""

    __slots__ = ()


@cache
def faces_of(throw: str) -> tuple[int, ...]:
    return tuple(map(int, throw.split()[1:]))


@dataclass(frozen=True)
class Throw:
    """Dice that are thrown together, at one tap."""

    dice: tuple[Die, ...]
    by: ClassVar[str] = "tap"

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(throw_of(*faces) for faces in product(FACES, repeat=len(self.dice)))


@dataclass(frozen=True)
class Draw:
    """A draw of one of `outcomes`, equally likely actions in which a repeat counts twice.

    `by` says who draws: the app unasked, the app at a tap, or people, who then say what they drew.
    With a `place`, the outcome is that place of `pack` as shuffled once for the whole match.
    """

    deck: str
    outcomes: tuple[str, ...]
    by: Literal["app", "tap", "hand"] = "app"
    place: int | None = None
    pack: tuple[str, ...] = field(default=(), repr=False)


Chance: TypeAlias = Throw | Draw

NUMBER_DIE = Throw(("number",))
TWO_DICE = Throw(("number", "number"))
COLOUR_DIE = Throw(("colour",))


class Luck(NamedTuple):
    """A seed and how much of it is spent. The nth die depends on nothing else, so undo never throws again."""

    seed: int
    dice: int = 0
    draws: Mapping[str, int] = {}

    def decide(self, chance: Chance) -> str:
        if isinstance(chance, Throw):
            numbers = range(self.dice, self.dice + len(chance.dice))
            return throw_of(*(FACES[int(self._fraction("die", n) * len(FACES))] for n in numbers))
        if chance.place is not None:
            shuffled = sorted(range(len(chance.pack)), key=lambda n: self._fraction(chance.deck, n))
            return chance.pack[shuffled[chance.place]]
        fraction = self._fraction(chance.deck, self.draws.get(chance.deck, 0))
        return chance.outcomes[int(fraction * len(chance.outcomes))]

    def after(self, chance: Chance) -> "Luck":
        if isinstance(chance, Throw):
            return Luck(self.seed, self.dice + len(chance.dice), self.draws)
        return Luck(self.seed, self.dice, {**self.draws, chance.deck: self.draws.get(chance.deck, 0) + 1})

    def _fraction(self, stream: str, number: int) -> float:
        # Of all that Random offers, only random() is promised to stay the same between Python versions.
        return Random(f"{self.seed}/{stream}/{number}").random()
