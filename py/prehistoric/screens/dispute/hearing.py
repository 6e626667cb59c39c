"""A disputed turn, played through by the engine: what must happen, what may, and what may not."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import throw_of
from prehistoric.core.events import Event, KnockedOut, Moved, Piece
from prehistoric.core.game import PASS
from prehistoric.drawing.clubrules import Citation, ClubRules
from prehistoric.drawing.narrator import BoardNarrator
from prehistoric.drawing.words import _, explain, ngettext


class Finding(NamedTuple):
    """One line of the answer. A `first` move is forced, and made before the last throw."""

    kind: Literal["first", "allowed", "refused", "note"]
    words: str
    citation: Citation = Citation()
    piece: Piece | None = None
    path: tuple[str, ...] = ()


class Hearing:
    def __init__(self, narrator: BoardNarrator[Any, Any]) -> None:
        self.narrator = narrator
        self.game: BoardGame[Any] = narrator.game
        self.rules: ClubRules[Any, Any] = self.game.setup.title.part("club", ClubRules)(self.game)

    def findings(self, begun: Any, faces: Sequence[int]) -> Iterator[Finding]:
        """What follows from these throws, made from the start of a turn."""
        game, state = self.game, begun
        for number, face in enumerate(faces, 1):
            state, left = game.apply(state, throw_of(face)), len(faces) - number
            if game.chance(state):
                continue
            action, *others = game.actions(state)
            after = game.apply(state, action)
            if others or not left or game.turn_is_over(begun, after):
                yield from self._decision(state)
                if left:
                    yield Finding("note", _too_many(left))
                elif not game.turn_is_over(begun, after):
                    yield self._throws_again(after)
                return
            yield self._move(state, action)._replace(kind="first")
            state = after
        if faces:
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
        return Finding("note", _("{name} throws again!", name=name), self.rules.for_throw(state))


def _too_many(count: int) -> str:
    return ngettext(
        "The turn ends here: the last throw does not count.",
        "The turn ends here: the last {count} throws do not count.",
        count,
    )
