"""What a game with real cards on the table adds to the protocol, so that the camera can follow it."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.core.fault import Refusal
from prehistoric.core.game import Game, S

Spot: TypeAlias = tuple[int, int]
"""Where a card lies in the camera's picture, in thousandths of the picture's longer side."""
SPOT_SCALE = 1000
FEWEST_CARDS, MOST_CARDS = 4, 72


class CardsSeen(NamedTuple):
    """What the camera sees at a game's places. A place that is in none of these is hidden."""

    turned: Sequence[int] = ()
    """The cards that have come face up, in that order, and that the game has not been told of."""
    up: Collection[int] = ()
    down: Collection[int] = ()
    gone: Collection[int] = ()
    alike: Mapping[frozenset[int], bool] = {}
    """For two cards that were both seen face up, whether they are twins. It leaves out all that is unsure."""
    clear: bool = True
    """False if a resting hand could pass for the table where a card is gone."""


class CardsPlayed(NamedTuple):
    """Entries for what happened on the table. They tell the game of the `turned` card, if any."""

    entries: tuple[str, ...]
    turned: int | None = None


class CardsMistake(NamedTuple):
    """A mistake with the cards at `places`, and the entries that allow it anyway."""

    refusal: Refusal
    places: tuple[int, ...]
    allow: tuple[str, ...]


class CardsQuestion(NamedTuple):
    """A question on the cards at `places`, which may name the actor as {name}, and each answer's entries."""

    text: str
    places: tuple[int, ...]
    yes: tuple[str, ...]
    no: tuple[str, ...] = ()


CardsNews: TypeAlias = CardsPlayed | CardsMistake | CardsQuestion


class CardGame(Game[S]):
    """A game whose cards lie on a real table, each in a place of its own."""

    @abstractmethod
    def spots(self, state: S) -> Sequence[Spot]:
        """Where each place is. There are none until the camera has seen the cards."""

    @abstractmethod
    def in_play(self, state: S) -> Sequence[int]:
        """The places that should hold a card."""

    @abstractmethod
    def is_dealing(self, state: S) -> bool:
        """Whether play has yet to begin, so that cards may still be added or taken away."""

    @abstractmethod
    def position(self, state: S) -> dict[str, object]:
        """The table and the score, as the command prints them."""

    @abstractmethod
    def laying(self, spots: Sequence[Spot]) -> str:
        """The entry which says that the cards in play lie here, face down."""

    @abstractmethod
    def follow(self, state: S, seen: CardsSeen) -> CardsNews | None:
        """The next thing that the table tells, if it tells anything."""
