"""The taps by which people check and correct a position that the camera has read."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.drawing.words import explain
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views.review import ReviewedPosition
from prehistoric.watching.comparison import compare
from prehistoric.watching.position import SeenPosition, position_of, visible


class Review:
    """A seen position under review, and its handlers. `problem` says why it cannot be taken."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match
        self.position: ReviewedPosition | None = None
        self.problem = ""
        self.is_touched = False
        self._confirmed: Callable[[ReviewedPosition], object] = self.follow

    @property
    def _game(self) -> BoardGame[Any]:
        assert isinstance(self.match.game, BoardGame)
        return self.match.game

    def show(self, seen: SeenPosition, confirmed: Callable[[ReviewedPosition], object]) -> ReviewedPosition:
        """`confirmed` is called when people say that the pieces stand so."""
        self._confirmed, self.is_touched = confirmed, False
        self.position = self._compared(
            ReviewedPosition(seen.pieces, seen.unsure, self._game.actor(self.match.state))
        )
        if self.position.comparison.shifts:
            self.position = replace(self.position, questions=self._look_alikes(seen.pieces))
        return self.position

    def clear(self) -> None:
        self.position, self.problem, self.is_touched = None, "", False

    def follow(self, position: ReviewedPosition, *, as_fix: bool = False) -> bool:
        """Bring the match to this position, unless the game cannot hold it. `as_fix` presumes no move."""
        game, state, entries = self._game, self.match.state, position.comparison.entries
        if position.turn != game.actor(state) or (as_fix and entries):
            entries = (self.match.correction(position_of(game, state, position.pieces), position.turn),)
        try:
            if entries:
                self.playback.play(entries[-1], confirming=entries[:-1])
        except Fault as fault:
            self.problem = explain(fault)
            return False
        self.clear()
        self.taps.reset()
        return True

    def _compared(self, position: ReviewedPosition) -> ReviewedPosition:
        self.problem = ""
        return replace(position, comparison=compare(self.playback.session, self._game, position.pieces))

    def _look_alikes(self, pieces: tuple[Piece, ...]) -> tuple[int, ...]:
        """Pieces that are one of a kind among others of their colour, where those have moved."""
        believed = visible(self._game, self.match.state)
        moved = {old.owner for old, new in zip(believed, pieces, strict=True) if old != new}
        return tuple(
            n
            for n, piece in enumerate(pieces)
            if piece.owner in moved
            and sum(each.owner == piece.owner and each.kind == piece.kind for each in pieces) == 1
            and len({each.field for each in pieces if each.owner == piece.owner}) > 1
        )

    def _change(self, position: ReviewedPosition) -> None:
        self.position, self.is_touched = position, True

    def on_seen_piece(self, number: str) -> None:
        if self.position:
            self._change(replace(self.position, held=int(number)))

    def on_seen_field(self, field: str) -> None:
        """Puts down the held piece. A look-alike changes places with the one that is there."""
        if not (position := self.position) or position.asked is None:
            return
        pieces, piece = list(position.pieces), position.pieces[position.asked]
        mates = (n for n, each in enumerate(pieces) if each[:2] == (piece.owner, field))
        if position.questions and (mate := next(mates, None)) is not None:
            pieces[mate] = pieces[mate]._replace(field=piece.field)
        pieces[position.asked] = piece._replace(field=field)
        unsure = position.unsure if position.questions else position.unsure - {piece.field, field}
        placed = ReviewedPosition(tuple(pieces), unsure, position.turn, questions=position.questions[1:])
        self._change(self._compared(placed))

    def on_seen_turn(self, seat: str) -> None:
        if self.position:
            self._change(replace(self.position, turn=seat))

    def on_stand_so(self) -> None:
        if self.position:
            self._confirmed(self._compared(self.position))
