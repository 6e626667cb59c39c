"""Trying a move, overruling a refusal, and Fix. On screen a try only gets its reason."""

from functools import reduce
from typing import Any

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.position import Correction
from prehistoric.core.step import Step
from prehistoric.drawing.moment import Cue, Tool
from prehistoric.drawing.words import explain
from prehistoric.screens.table.fingers import Fingers
from prehistoric.screens.table.playing import Playing
from prehistoric.screens.table.present import waiting_turn
from prehistoric.screens.table.views.model import Objection


class Refereeing(Playing):
    @property
    def refereed(self) -> BoardGame[Any] | None:
        game = self.match.game
        return game if isinstance(game, BoardGame) and game.setup.mode == "referee" else None

    def on_try(self, attempt: str) -> None:
        if waiting_turn(self.playback) is None:
            return
        game, state, tried = self.match.game, self.match.state, Attempt.read(attempt)
        if tried and isinstance(game, BoardGame) and (action := game.action_for(state, tried)):
            self.enter(action)
            return
        refusal = game.refusal(state, attempt)
        if tried and tried.target is None:
            attempt = str(tried._replace(target=refusal.target))
        referee = None if game.chance(state) else self.refereed
        can_allow = referee is not None and referee.can_overrule(state, attempt)
        self.fingers.attempt = attempt
        self.playback.sound(Cue(sound="oops"))
        self.object(Objection(explain(refusal), refusal, can_allow))

    def on_allow(self) -> None:
        if self.refereed and self.fingers.attempt:
            self._allow(self.refereed, self.fingers.attempt)

    def _allow(self, game: BoardGame[Any], attempt: str) -> None:
        if correction := game.overrule(self.match.state, attempt):
            self.enter(correction.entry)
        elif (tried := Attempt.read(attempt)) and tried.target is None:
            self.fingers = Fingers(tool="allow", held=tried.piece)
        else:
            self.on_try(attempt)

    def on_fix(self) -> None:
        self._take_up("fix")

    def on_other_move(self) -> None:
        self._take_up("try")

    def _take_up(self, tool: Tool) -> None:
        if self.refereed and not self.playback.busy:
            self.fingers = Fingers(tool=None if self.fingers.tool == tool else tool)

    def on_hold(self, attempt: str) -> None:
        if self.fingers.tool and (tried := Attempt.read(attempt)):
            self.fingers.held = tried.piece

    def on_put(self, field: str) -> None:
        game, piece = self.refereed, self.fingers.held
        if game is None or piece is None:
            return
        match self.fingers.tool:
            case "try":
                self.on_try(str(Attempt(piece, field)))
            case "allow":
                self._allow(game, str(Attempt(piece, field)))
            case _:
                self._fix(game, piece, field)

    def _fix(self, game: BoardGame[Any], piece: Piece, field: str) -> None:
        """People have made a move that was called, so a Fix of its piece spends the throw.

        So does putting a piece where the throw takes it. After any other Fix the throw still counts.
        """
        step, attempt, called = self.match.step, Attempt(piece, field), self.announced
        for index, action in enumerate(called):
            move = game.move_of(step.state, action)
            if move and move.piece == piece and (correction := game.overrule(step.state, str(attempt))):
                self.enter(game.action_for(step.state, attempt) or correction.entry, called[:index])
                return
            step = step.after(action)
        state = self.match.state
        legal = None if self.match.step.over else game.action_for(state, attempt)
        self.enter(legal or self.match.correction(game.relocate(game.position(state), piece, field)))

    def on_give_turn(self, seat: str) -> None:
        if self.refereed and self.fingers.tool == "fix":
            step = reduce(Step.after, self.announced, self.match.step)
            self.enter(Correction(self.refereed.position(step.state), seat).entry, self.announced)
