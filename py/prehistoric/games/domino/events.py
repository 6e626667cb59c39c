"""What happens in Domino."""

from dataclasses import dataclass

from prehistoric.core.events import Event

HIDDEN = "?"
"""A tile that is not known: another player's, the stock's, or any of those made of cardboard."""


@dataclass(frozen=True)
class Drew(Event):
    tile: str = HIDDEN


@dataclass(frozen=True)
class WasDealt(Drew):
    """One tile of the deal."""


@dataclass(frozen=True)
class Opens(Event):
    with_double: bool


@dataclass(frozen=True)
class Laid(Event):
    tile: str = HIDDEN


@dataclass(frozen=True)
class Passed(Event):
    """Nothing fits, and no more may be drawn."""
