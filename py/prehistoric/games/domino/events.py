"""What happens in Domino."""

from dataclasses import dataclass

from prehistoric.core.events import Event

HIDDEN = "?"
"""A tile that is not known: another player's, the stock's, or any of those made of cardboard."""


@dataclass(frozen=True)
class Drew(Event):
    """The player drew a tile from the stock."""

    tile: str = HIDDEN


@dataclass(frozen=True)
class WasDealt(Drew):
    """The player was dealt one tile."""


@dataclass(frozen=True)
class Opens(Event):
    """The player is to lay the first tile."""

    with_double: bool


@dataclass(frozen=True)
class Laid(Event):
    """The player laid a tile on the line."""

    tile: str = HIDDEN


@dataclass(frozen=True)
class Passed(Event):
    """Nothing fits, and no more may be drawn."""
