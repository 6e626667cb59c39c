"""Counting a board game's pieces: whether a position can be, and what a correction has moved."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import Corrected
from prehistoric.core.fault import N_, Fault
from prehistoric.core.position import Position

CANNOT_SHARE = N_("Two pieces cannot share that field.")


def check_pieces(
    game: BoardGame[Any], position: Position, counts: Mapping[str, int], alone_on: Collection[str]
) -> None:
    """For `arrange`: each seat has its count of pieces, and fields of these kinds hold one at most."""
    pieces = game.pieces_in(position)
    for seat, count in counts.items():
        if sum(piece.owner == seat for piece in pieces) != count:
            raise Fault(N_("The number of pieces ({colour}) must be {count}."), colour=seat, count=count)
    for field, crowd in Counter(piece.field for piece in pieces).items():
        if crowd > 1 and game.board[field].kind in alone_on:
            raise Fault(CANNOT_SHARE, field=field)


def difference(game: BoardGame[Any], before: Any, after: Any, allowed: Attempt | None) -> Corrected:
    """What a correction changed. Like pieces are not told apart, so an `allowed` move is taken first."""
    old, new = Counter(game.pieces(before)), Counter(game.pieces(after))
    shifts = []
    if allowed and allowed.target and allowed.target != allowed.piece.field:
        piece, arrived = allowed.piece, allowed.piece._replace(field=allowed.target)
        if old[piece] > new[piece] and new[arrived]:
            shifts.append((piece, allowed.target))
            old += Counter({piece: -1, arrived: 1})
    come = list((new - old).elements())
    for piece in (old - new).elements():
        if like := next((each for each in come if each._replace(field=piece.field) == piece), None):
            come.remove(like)
            shifts.append((piece, like.field))
    return Corrected(game.seats[after.turn], tuple(shifts), before.turn != after.turn)
