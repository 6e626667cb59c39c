"""What happens in Evoluce besides moves."""

from dataclasses import dataclass

from prehistoric.core.events import Corrected, Event
from prehistoric.games.evoluce.surface import LaidTile


@dataclass(frozen=True)
class Declined(Event):
    """The player leaves the field's action alone."""


@dataclass(frozen=True)
class Returned(Event):
    """The player put a card back in the bank."""

    card: int


@dataclass(frozen=True)
class Drew(Event):
    """The player drew a card. A card that is not `kept` was a duplicate, and went back."""

    card: int
    kept: bool


@dataclass(frozen=True)
class Placed(Event):
    """A tile came from the hand or, in an erosion, from where it was `lifted`."""

    laid: LaidTile
    lifted: LaidTile | None
    takes_a_hand = True


@dataclass(frozen=True)
class Gave(Event):
    """The player gave a rival a tile."""

    tile: str
    rival: str
    takes_a_hand = True


@dataclass(frozen=True)
class Took(Event):
    """The player took a rival's tile."""

    tile: str
    rival: str
    takes_a_hand = True


@dataclass(frozen=True)
class Landed(Event):
    """The pawn landed on a field whose action people make on the cardboard."""

    kind: str


@dataclass(frozen=True)
class Pointed(Event):
    """The app's draw for a swap: a place, from 1, in the rival's row of tiles."""

    place: int
    among: int


@dataclass(frozen=True, kw_only=True)
class CardCorrected(Corrected):
    """People gave `seat` a card, or took it away."""

    card: int
    held: bool


@dataclass(frozen=True, kw_only=True)
class TileCorrected(Corrected):
    """People put a tile in a hand, or took it out."""

    tile: str
    held: bool
