"""A game's pieces as the camera knows them: which it looks for, and where they stand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import FACES
from prehistoric.core.colours import HUNTER, PLAYER_COLOURS
from prehistoric.core.events import Piece
from prehistoric.core.position import Position
from prehistoric.vision.detections import ANY_KIND, OTHER_COLOUR, PieceSet

Table: TypeAlias = tuple[Piece, ...]
"""The visible pieces of a position, sorted, so that two tables that look alike are equal."""


class SeenPosition(NamedTuple):
    """The app's own pieces in their order, each on the field where it was seen; and the fields in doubt."""

    pieces: tuple[Piece, ...]
    unsure: frozenset[str]


def colour_of(game: BoardGame[Any], owner: str) -> str:
    if owner in game.neutral_pieces or owner == HUNTER:
        return OTHER_COLOUR
    return game.setup.shown_as.get(owner, owner)


def colours_in_box(game: BoardGame[Any], state: Any) -> set[str]:
    """Pieces that have been left in an empty seat's yard must not pass for a T-Rex, so all colours count."""
    return {colour_of(game, owner) for owner in (*(p.owner for p in visible(game, state)), *PLAYER_COLOURS)}


def visible(game: BoardGame[Any], state: Any) -> list[Piece]:
    return [piece for piece in game.pieces(state) if piece.kind not in game.unseen_kinds]


def table_of(game: BoardGame[Any], state: Any) -> Table:
    return tuple(sorted(visible(game, state)))


def as_table(game: BoardGame[Any], state: Any, pieces: Iterable[Piece]) -> Table:
    """The table with these pieces, on the fields that the game itself would give them."""
    position = game.position(state)
    for piece, field in shifts_between(game, visible(game, state), pieces):
        position = game.relocate(position, piece, field)
    return tuple(sorted(p for p in game.pieces_in(position) if p.kind not in game.unseen_kinds))


def piece_sets(game: BoardGame[Any], state: Any, *, by_kind: bool) -> list[PieceSet]:
    """Each owner's pieces. Only once their appearance has been learnt can kinds be told apart."""
    groups: dict[tuple[str, str], list[Piece]] = {}
    for piece in visible(game, state):
        groups.setdefault((piece.owner, piece.kind if by_kind else ANY_KIND), []).append(piece)
    sets = []
    for (owner, kind), own in groups.items():
        # A mother among her young may be a toy of any colour.
        is_odd = any(other == owner and len(more) > len(own) for (other, _), more in groups.items())
        colour = OTHER_COLOUR if is_odd else colour_of(game, owner)
        sets.append(PieceSet(owner, kind, colour, len(own), _fields_for(game, own)))
    return sets


def _fields_for(game: BoardGame[Any], pieces: Iterable[Piece]) -> frozenset[str]:
    return frozenset(field for piece in pieces for field in game.places(piece) if field in game.board)


def position_of(game: BoardGame[Any], state: Any, pieces: Sequence[Piece]) -> Position:
    """The state's position with these visible pieces in place of its own."""
    position = game.position(state)
    for piece, field in shifts_between(game, visible(game, state), pieces):
        position = game.relocate(position, piece, field)
    return position


def shifts_between(
    game: BoardGame[Any], before: Iterable[Piece], after: Iterable[Piece]
) -> Iterator[tuple[Piece, str]]:
    """Each piece that has left its field, with the nearest field that has gained one like it."""
    old, new = Counter(before), Counter(after)
    come = list((new - old).elements())
    for piece in (old - new).elements():
        if like := [each for each in come if each._replace(field=piece.field) == piece]:
            nearest = min(like, key=lambda each: abs(steps_between(game, piece, each.field) or 99))
            come.remove(nearest)
            yield piece, nearest.field


def steps_between(game: BoardGame[Any], piece: Piece, field: str) -> int | None:
    """How many fields ahead of the piece this one lies, or behind it if negative. None if it is not near."""
    for way, (origin, target) in ((1, (piece.field, field)), (-1, (field, piece.field))):
        reached = {origin}
        for count in FACES:
            reached = {onward for here in reached for onward in game.board.onward(here, owner=piece.owner)}
            if target in reached and game.board[origin].kind not in game.waiting_fields:
                return way * count
    return None
