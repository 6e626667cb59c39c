"""A disputed turn, played through by the engine: what must happen, what may, and what may not."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Event, KnockedOut, Moved, Piece
from prehistoric.core.game import PASS
from prehistoric.drawing.clubrules import Citation, ClubRules
from prehistoric.drawing.narrator import BoardNarrator
from prehistoric.drawing.words import _, explain, ngettext
from prehistoric.session.lookahead import Line
from prehistoric.session.session import Session


class Finding(NamedTuple):
    """One line of the answer. A `first` move is forced, and made before the last throw."""

    kind: Literal["first", "allowed", "refused", "note"]
    words: str
    citation: Citation = Citation()
    piece: Piece | None = None
    path: tuple[str, ...] = ()


class Judge:
    """The source of the dispute desk's findings, which it gets by playing the turn through."""

    def __init__(self, narrator: BoardNarrator[Any, Any]) -> None:
        self.narrator = narrator
        self.game: BoardGame[Any] = narrator.game
        self.rules: ClubRules[Any, Any] = self.game.setup.title.part("club", ClubRules)(self.game)

    def findings(self, session: Session, faces: Sequence[int]) -> Iterator[Finding]:
        """What follows from these throws, made from the start of a turn."""
        game, begun = self.game, session.match.state

        def is_last_decision(line: Line) -> bool:
            if game.chance(line.step.state):
                return False
            forced, *others = line.continuations()
            return bool(others) or not line.faces or game.turn_is_over(begun, forced.step.state)

        (line,) = session.look_ahead(faces, until=is_last_decision)
        for step, entry in zip(line.steps, line.entries, strict=False):
            if not game.chance(step.state):
                yield self._move(step.state, entry)._replace(kind="first")
        state = line.step.state
        if not game.chance(state):
            yield from self._decision(state)
            state = line.continuations()[0].step.state
        if line.faces:
            yield Finding("note", _too_many(len(line.faces)))
        elif faces and not game.turn_is_over(begun, state):
            yield self._throws_again(state)

    def _decision(self, state: Any) -> Iterator[Finding]:
        game = self.game
        yield from (self._move(state, action) for action in game.actions(state))
        for piece in dict.fromkeys(game.pieces(state)):
            if piece.owner in game.movers(state) and (refusal := game.piece_refusal(state, piece)):
                yield Finding(
                    "refused", explain(refusal), self.rules.for_refusal(state, piece, refusal), piece
                )

    def _move(self, state: Any, action: str) -> Finding:
        citation = self.rules.for_action(state, action)
        if action == PASS:
            return Finding("note", _("No piece can move, so the throw is lost."), citation)
        events: list[Event] = []
        self.game.apply(state, action, events)
        move = next(event for event in events if isinstance(event, Moved))
        told = [
            self.narrator.tell(event) for event in events if event is move or isinstance(event, KnockedOut)
        ]
        return Finding("allowed", " ".join(told), citation, move.piece, move.path)

    def _throws_again(self, state: Any) -> Finding:
        name = self.narrator.name(self.game.actor(state))
        return Finding("note", _("{name}, you get another throw!", name=name), self.rules.for_throw(state))


def _too_many(count: int) -> str:
    return ngettext(
        "The turn ends here: the last throw does not count.",
        "The turn ends here: the last {count} throws do not count.",
        count,
    )
