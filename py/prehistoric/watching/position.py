"""From detections of pieces in a photo to where a game's pieces stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from statistics import median
from typing import Any, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.colours import HUNTER, PLAYER_COLOURS
from prehistoric.core.events import Piece
from prehistoric.core.position import Position
from prehistoric.vision.detections import LARGE_FIELD, OTHER_COLOUR, Detection, PieceSearch

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
FAINTEST, CLEAR, CLOSE = 0.12, 0.25, 0.62
"""A detection counts from the first strength, and surely from the second. A `CLOSE` rival casts doubt."""
PLAIN = 0.4
"""No shadow or gleam was this strong, so such a detection is a piece even if it is one too many."""


class SeenPosition(NamedTuple):
    """The app's own pieces in their order, each on the field where it was seen; and the fields in doubt."""

    pieces: tuple[Piece, ...]
    unsure: frozenset[str]


def colour_of(game: BoardGame[Any], owner: str) -> str:
    if owner in game.neutral_pieces or owner == HUNTER:
        return OTHER_COLOUR
    return game.setup.shown_as.get(owner, owner)


def visible(game: BoardGame[Any], state: Any) -> list[Piece]:
    return [piece for piece in game.pieces(state) if piece.kind not in game.unseen_kinds]


def search_for(game: BoardGame[Any], state: Any) -> PieceSearch:
    """Pieces that have been left in an empty seat's yard must not pass for a T-Rex, so all colours count."""
    pieces = visible(game, state)
    owners = (*(piece.owner for piece in pieces), *PLAYER_COLOURS)
    colours = tuple(dict.fromkeys(colour_of(game, owner) for owner in owners))
    return PieceSearch(colours, frozenset(field for piece in pieces for field in game.places(piece)))


def seen_position(game: BoardGame[Any], state: Any, detections: Sequence[Detection]) -> SeenPosition:
    """Each owner has a known number of pieces, so its strongest detections are taken."""
    believed, unsure = visible(game, state), set[str]()
    seen = list(believed)
    for owner in dict.fromkeys(piece.owner for piece in believed):
        own = [n for n, piece in enumerate(believed) if piece.owner == owner]
        places = {field for n in own for field in game.places(believed[n])}
        likely = [g for g in detections if g.colour == colour_of(game, owner) and g.field in places]
        likely = _spares_last(game, likely, [believed[n].field for n in own])
        taken = [detection for detection in likely[: len(own)] if detection.strength > FAINTEST]
        unsure.update(_doubts(taken, likely[len(taken) :]))
        fields = [*(detection.field for detection in taken), *[None] * (len(own) - len(taken))]
        for n, field in zip(own, _matched(game, [believed[n] for n in own], fields), strict=True):
            piece = believed[n]
            seen[n] = piece._replace(
                field=field if field and field in game.places(piece) else _hiding_place(game, piece)
            )
            if seen[n].field != field:
                unsure.update(
                    each for each in (field, piece.field, seen[n].field) if each and each in game.board
                )
    return SeenPosition(tuple(seen), frozenset(unsure))


def _spares_last(game: BoardGame[Any], likely: list[Detection], believed: Sequence[str]) -> list[Detection]:
    """If more pieces are plain to see than play, the spare ones stand where the app has none."""
    plain = [each for each in likely if each.strength > PLAIN]
    expected, first, spare = Counter(believed), list[Detection](), list[Detection]()
    for each in plain:
        (first if expected[each.field] > 0 else spare).append(each)
        expected[each.field] -= 1
    spare.sort(key=lambda each: _radius(game, each.field))  # A spare piece is left in a yard.
    return [*first, *spare, *likely[len(plain) :]] if len(plain) > len(believed) else likely


def _matched(
    game: BoardGame[Any], pieces: Sequence[Piece], fields: Sequence[str | None]
) -> Sequence[str | None]:
    """The fields in the order that moves the fewest pieces. None is for a piece that was not seen."""

    def cost(piece: Piece, field: str | None) -> int:
        if field is None:
            return 1 if _hiding_place(game, piece) == piece.field else 3
        return 0 if field == piece.field else 2 if field in game.places(piece) else 100

    costs = [{field: cost(piece, field) for field in fields} for piece in pieces]
    return min(permutations(fields), key=lambda order: sum(map(dict.__getitem__, costs, order)))


def _doubts(taken: Sequence[Detection], others: Sequence[Detection]) -> Iterable[str]:
    yield from (detection.field for detection in taken if detection.strength < CLEAR)
    for rival in others if taken else ():
        if rival.strength > PLAIN:
            yield rival.field
        if rival.strength > CLOSE * taken[-1].strength and rival.field != taken[-1].field:
            yield from (rival.field, taken[-1].field)


def _radius(game: BoardGame[Any], field: str) -> float:
    return game.board[field].radius if field in game.board else 0


def _hiding_place(game: BoardGame[Any], piece: Piece) -> str:
    """Where a piece that was not seen is likeliest to be: where it was, if that is roomy, or else at home."""
    roomy = LARGE_FIELD * median(field.radius for field in game.board.fields)
    if piece.field not in game.board or _radius(game, piece.field) > roomy:
        return piece.field
    return next((field for field in game.places(piece) if _radius(game, field) > roomy), piece.field)


def position_of(game: BoardGame[Any], state: Any, pieces: Sequence[Piece]) -> Position:
    """The state's position with its visible pieces on these fields."""
    position = game.position(state)
    for old, new in zip(visible(game, state), pieces, strict=True):
        position = game.relocate(position, old, new.field)
    return position
