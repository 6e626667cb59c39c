"""A club's own numbered rules, for settling its disputes. A game with a `club` module has a club."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import S
from prehistoric.drawing.narrator import B


class Citation(NamedTuple):
    """The club's rules that decide a point, and our own `ruling` where they leave it open."""

    numbers: tuple[int, ...] = ()
    ruling: str = ""


class ClubRules(ABC, Generic[B, S]):
    """The link from a game's rule numbers to those of a club's own rules."""

    def __init__(self, game: B) -> None:
        self.game = game

    @abstractmethod
    def for_throw(self, state: S) -> Citation:
        """Why the player throws now."""

    @abstractmethod
    def for_action(self, state: S, action: str) -> Citation:
        """Why a legal action, or `PASS`, is right."""

    @abstractmethod
    def for_refusal(self, state: S, piece: Piece, refusal: Refusal) -> Citation:
        """Why this piece may not move."""

    def begins_turn(self, state: S) -> bool:
        """Whether the position and whose turn it is say all that there is to say of this state."""
        game = self.game
        return bool(game.state_from(game.position(state), game.actor(state), state) == state)
