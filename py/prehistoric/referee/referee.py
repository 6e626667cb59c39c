"""Turns what people have done on their board into log entries, or says why it cannot stand."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault, Refusal
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.core.step import Step


class Refused(NamedTuple):
    """The verdict on an attempt that the rules forbid.

    `allowable` is the attempt, with the field that was meant, if people may allow it anyway.
    """

    refusal: Refusal
    allowable: Attempt | None


def can_allow(game: BoardGame[Any], state: Any, attempt: Attempt) -> bool:
    """Whether to offer "Allow anyway"."""
    piece, target = attempt
    try:
        return game.could_land(state, piece, target) and (
            target is None or bool(game.allow(state, piece, target))
        )
    except Fault:
        return False


class Referee:
    """The judge of the moves that people try on the printed board.

    `called` are the forced moves that people have been told to make, and have yet to confirm.
    """

    def __init__(self, match: Match, game: BoardGame[Any], called: Sequence[str] = ()) -> None:
        self.match, self.game, self.called = match, game, tuple(called)

    def judge(self, attempt: Attempt) -> str | Refused:
        """The legal action that does what is tried, or why there is none."""
        game, state, movable = self.game, self.match.state, self.match.step.movable
        if action := game.action_for(state, attempt):
            return action
        refusal = game.attempt_refusal(movable or state, attempt)
        meant = attempt._replace(target=attempt.target or refusal.target)
        may_allow = movable and game.setup.mode == "referee" and can_allow(game, movable, meant)
        return Refused(refusal, meant if may_allow else None)

    def wrong_move(self, piece: Piece, field: str) -> Refused | None:
        """The verdict on a Fix that may be the waiting throw, played wrongly. Only people know."""
        game, step = self.game, self.match.step
        is_rivals = piece.owner in game.seats and piece.owner not in game.movers(step.state)
        if step.over or is_rivals or self._place_in_call(piece):
            return None
        verdict = self.judge(Attempt(piece, field))
        return verdict if isinstance(verdict, Refused) and verdict.allowable else None

    def fix(self, piece: Piece, field: str) -> list[str]:
        """The entries that put a piece on a field.

        People have made a move that was called, so a Fix of its piece spends the throw.
        So does putting a piece where the throw takes it. After any other Fix the throw still counts.
        """
        game, attempt = self.game, Attempt(piece, field)
        if called := self._place_in_call(piece):
            earlier, step = called
            return [*earlier, game.action_for(step.state, attempt) or attempt.entry]
        state = self.match.state
        legal = None if self.match.step.over else game.action_for(state, attempt)
        return [legal or self.match.correction(game.relocate(game.position(state), piece, field))]

    def _place_in_call(self, piece: Piece) -> tuple[tuple[str, ...], Step] | None:
        """If a move of this piece has been called: the called moves before it, and the step after those."""
        step = self.match.step
        for index, action in enumerate(self.called):
            if (move := self.game.move_of(step.state, action)) and move.piece == piece:
                return self.called[:index], step
            step = step.after(action)
        return None

    def give_turn(self, seat: str) -> list[str]:
        step = reduce(Step.after, self.called, self.match.step)
        return [*self.called, Correction(self.game.position(step.state), seat).entry]
