"""What a watcher tells of the table, as plain data that needs no numpy."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault, Refusal

WatchState: TypeAlias = Literal["seeking", "steady", "covered", "asking"]


@dataclass(frozen=True)
class Thrown:
    """Real dice have come to rest. The throw is logged with the move that follows it."""

    faces: tuple[int, ...]


@dataclass(frozen=True)
class Played:
    """Entries that take the match to what the table shows, to be played from `cursor`.

    That is before the match's own cursor where a piece that had been seen at rest was moved on.
    """

    cursor: int
    entries: tuple[str, ...]


@dataclass(frozen=True)
class Mistake:
    """The table surely shows `pieces`, which the rules forbid.

    `shifts` has each piece that is wrong, where it stands, with the field where it belongs.
    `allow` takes the table as it is, unless no game could go on from there.
    """

    refusal: Refusal
    pieces: tuple[Piece, ...]
    shifts: tuple[tuple[Piece, str], ...]
    allow: Played | None


@dataclass(frozen=True)
class PutRight:
    """After a mistake or a doubt, the table shows the match's position again."""


@dataclass(frozen=True)
class Doubt:
    """A question for people: which of `choices` stands on `field`? None is for no piece.

    With `needs_throw` the move was seen, but its throw must be entered: it teaches the board something, or
    takes too many dice to guess.
    """

    field: str
    choices: tuple[Piece | None, ...] = ()
    needs_throw: bool = False
    needs_tap: bool = False
    """Something has changed on a map of tiles, and only a tap of the move can tell what."""


@dataclass(frozen=True)
class Lost:
    """The board cannot be seen. Watching goes on by itself once it can."""

    reason: Fault


News: TypeAlias = Thrown | Played | Mistake | PutRight | Doubt | Lost
