"""The taps that try a move, allow a refused one anyway, and Fix. On screen a try only gets its reason."""

from collections.abc import Sequence

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.fault import N_, Refusal
from prehistoric.core.strategy import offered
from prehistoric.drawing.moment import Cue
from prehistoric.referee.referee import Referee, Refused
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing, PlacingPiece
from prehistoric.screens.table.views.model import Objection

NOT_OFFERED = Refusal("FA-2", N_("Choose one of the moves that are lit."))


class Refereeing:
    """The table's handlers for tried moves, "Allow anyway" and Fix."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match

    @property
    def _referee(self) -> Referee | None:
        game = self.match.game
        return Referee(self.match, game, self.playback.called_moves) if isinstance(game, BoardGame) else None

    def on_try(self, attempt: str) -> None:
        """The value is an attempt to move a piece, or an action that is not on offer."""
        if self.playback.request is None:
            return
        if (referee := self._referee) and (tried := Attempt.read(attempt)):
            self._take(referee.judge(tried))
        else:
            self._take(Refused(self.match.game.refusal(self.match.state, attempt), None))

    def _take(self, verdict: str | Refused) -> None:
        shortlist = self._shortlist()
        match verdict:
            case _ if shortlist and verdict not in shortlist:
                self._object(NOT_OFFERED, None)
            case str(action):
                self.taps.enter(action)
            case Refused(refusal, allowable):
                self._object(refusal, allowable)

    def _shortlist(self) -> Sequence[str]:
        """The moves to which the screen holds a little player. On a real board any legal move stands."""
        game, state = self.match.game, self.match.state
        if game.setup.mode != "screen" or game.chance(state):
            return ()
        shortlist = offered(game, game.view(state, game.actor(state)))
        return shortlist if len(shortlist) < len(game.actions(state)) else ()

    def _object(self, refusal: Refusal, allowable: Attempt | None, *, may_be_older: bool = False) -> None:
        self.playback.sound(Cue(sound="oops"))
        sentence = self.playback.scene.narrator.explain(refusal)
        self.taps.refuse(Objection(sentence, refusal, allowable, may_be_older))

    def on_allow(self) -> None:
        match self.taps.choosing.objection:
            case Objection(allowable=Attempt(piece, None)):
                self.taps.mode = PlacingPiece("allow", piece)
            case Objection(allowable=Attempt() as attempt):
                self.taps.enter(attempt.entry)

    def on_stood_before(self) -> None:
        match self._referee, self.taps.choosing.objection:
            case Referee() as referee, Objection(allowable=Attempt(piece, str(field))):
                self._fix(referee, piece, field)

    def on_fix(self) -> None:
        if self.match.game.setup.mode == "referee" and not self.playback.busy:
            self.taps.mode, self.taps.sheet = Choosing() if self._is_fixing else PlacingPiece("fix"), ""

    @property
    def _is_fixing(self) -> bool:
        return isinstance(self.taps.mode, PlacingPiece) and self.taps.mode.tool == "fix"

    def on_hold(self, attempt: str) -> None:
        if isinstance(self.taps.mode, PlacingPiece) and (tried := Attempt.read(attempt)):
            self.taps.mode = self.taps.mode._replace(held=tried.piece)

    def on_put(self, field: str) -> None:
        match self._referee, self.taps.mode:
            case Referee(), PlacingPiece("allow", Piece() as piece):
                self.taps.enter(Attempt(piece, field).entry)
            case Referee() as referee, PlacingPiece("fix", Piece() as piece):
                if refused := referee.wrong_move(piece, field):
                    self._object(*refused, may_be_older=True)
                else:
                    self._fix(referee, piece, field)

    def _fix(self, referee: Referee, piece: Piece, field: str) -> None:
        *confirming, entry = referee.fix(piece, field)
        self.taps.enter(entry, confirming)

    def on_give_turn(self, seat: str) -> None:
        if (referee := self._referee) and self._is_fixing:
            *confirming, entry = referee.give_turn(seat)
            self.taps.enter(entry, confirming)
