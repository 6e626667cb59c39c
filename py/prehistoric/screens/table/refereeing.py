"""Trying a move, allowing a refused one anyway, and Fix. On screen a try only gets its reason."""

from functools import reduce
from typing import Any

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.position import Correction
from prehistoric.core.step import Step
from prehistoric.drawing.moment import Cue, Tool
from prehistoric.drawing.words import explain
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing, PlacingPiece
from prehistoric.screens.table.views.model import Objection


class Refereeing:
    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match

    @property
    def refereed(self) -> BoardGame[Any] | None:
        game = self.match.game
        return game if isinstance(game, BoardGame) and game.setup.mode == "referee" else None

    def on_try(self, attempt: str) -> None:
        if self.playback.request is None:
            return
        game, state, tried = self.match.game, self.match.state, Attempt.read(attempt)
        if tried and isinstance(game, BoardGame) and (action := game.action_for(state, tried)):
            self.taps.enter(action)
            return
        refusal = game.refusal(state, attempt)
        if tried and tried.target is None:
            attempt = str(tried._replace(target=refusal.target))
        referee = None if game.chance(state) else self.refereed
        can_allow = referee is not None and referee.can_overrule(state, attempt)
        self.playback.sound(Cue(sound="oops"))
        self.taps.refuse(Objection(explain(refusal), refusal, attempt if can_allow else ""))

    def on_allow(self) -> None:
        objection = self.taps.choosing.objection
        if self.refereed and objection and objection.allowable:
            self._allow(self.refereed, objection.allowable)

    def _allow(self, game: BoardGame[Any], attempt: str) -> None:
        if correction := game.overrule(self.match.state, attempt):
            self.taps.enter(correction.entry)
        elif (tried := Attempt.read(attempt)) and tried.target is None:
            self.taps.mode = PlacingPiece("allow", tried.piece)
        else:
            self.on_try(attempt)

    def on_fix(self) -> None:
        self._take_up("fix")

    def on_other_move(self) -> None:
        self._take_up("try")

    def _take_up(self, tool: Tool) -> None:
        if self.refereed and not self.playback.busy:
            self.taps.mode = Choosing() if self._holds(tool) else PlacingPiece(tool)

    def _holds(self, tool: Tool) -> bool:
        return isinstance(self.taps.mode, PlacingPiece) and self.taps.mode.tool == tool

    def on_hold(self, attempt: str) -> None:
        if isinstance(self.taps.mode, PlacingPiece) and (tried := Attempt.read(attempt)):
            self.taps.mode = self.taps.mode._replace(held=tried.piece)

    def on_put(self, field: str) -> None:
        match self.refereed, self.taps.mode:
            case BoardGame(), PlacingPiece("try", Piece() as piece):
                self.on_try(str(Attempt(piece, field)))
            case BoardGame() as game, PlacingPiece("allow", Piece() as piece):
                self._allow(game, str(Attempt(piece, field)))
            case BoardGame() as game, PlacingPiece("fix", Piece() as piece):
                self._fix(game, piece, field)

    def _fix(self, game: BoardGame[Any], piece: Piece, field: str) -> None:
        """People have made a move that was called, so a Fix of its piece spends the throw.

        So does putting a piece where the throw takes it. After any other Fix the throw still counts.
        """
        step, attempt, called = self.match.step, Attempt(piece, field), self.playback.called_moves
        for index, action in enumerate(called):
            move = game.move_of(step.state, action)
            if move and move.piece == piece and (correction := game.overrule(step.state, str(attempt))):
                self.taps.enter(game.action_for(step.state, attempt) or correction.entry, called[:index])
                return
            step = step.after(action)
        state = self.match.state
        legal = None if self.match.step.over else game.action_for(state, attempt)
        self.taps.enter(legal or self.match.correction(game.relocate(game.position(state), piece, field)))

    def on_give_turn(self, seat: str) -> None:
        if self.refereed and self._holds("fix"):
            called = self.playback.called_moves
            step = reduce(Step.after, called, self.match.step)
            self.taps.enter(Correction(self.refereed.position(step.state), seat).entry, called)
