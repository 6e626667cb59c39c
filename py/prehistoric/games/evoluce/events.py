"""What happens in Evoluce besides moves."""

from dataclasses import dataclass

from prehistoric.core.events import Corrected, Event
from prehistoric.games.evoluce.surface import Laid


@dataclass(frozen=True)
class Declined(Event):
    """The player leaves the field's action alone."""


@dataclass(frozen=True)
class Returned(Event):
    card: int


@dataclass(frozen=True)
class Drew(Event):
    """A card that is not `kept` was a duplicate, and went back."""

    card: int
    kept: bool


@dataclass(frozen=True)
class Placed(Event):
    """A tile came from the hand or, in an erosion, from where it was `lifted`."""

    laid: Laid
    lifted: Laid | None


@dataclass(frozen=True)
class Gave(Event):
    tile: str
    rival: str


@dataclass(frozen=True)
class Took(Event):
    tile: str
    rival: str


@dataclass(frozen=True)
class Landed(Event):
    """The action is made on the cardboard."""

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
    tile: str
    held: bool
