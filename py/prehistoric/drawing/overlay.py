"""What lies over a board for people to tap: the moves on offer, or the reach of Fix."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prehistoric.core.board import Point
from prehistoric.core.boardgame import Attempt
from prehistoric.core.device import ROOMY_STAGE
from prehistoric.core.events import Moved, Piece
from prehistoric.drawing import marks
from prehistoric.drawing.controls import hotspot
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.narrator import BoardNarrator
from prehistoric.drawing.pictures import circle
from prehistoric.drawing.scene import choice_spot

MOST_NUMBERED = 8
FINGER = 44  # pixels


class DrawnPiece(NamedTuple):
    """A piece with the place and size at which it is drawn."""

    piece: Piece
    at: Point
    size: float


class Offer(NamedTuple):
    """A choice that concerns a piece, with its move unless it only picks the piece."""

    choice: Choice
    piece: Piece
    move: Moved | None


def pick_of(piece: Piece) -> str:
    return " ".join(["pick", *piece])


class Overlay:
    """The layers round the pieces at one moment. `moves` are the legal actions that move a piece."""

    def __init__(
        self,
        narrator: BoardNarrator[Any, Any],
        moment: Moment[Any],
        moves: Mapping[str, Moved],
        drawn_pieces: Sequence[DrawnPiece],
        piece_size: float,
    ) -> None:
        self.narrator = narrator
        self.board = narrator.game.board
        self.moment = moment
        self.moves = moves
        self.drawn_pieces = drawn_pieces
        self.piece_size = piece_size
        self.offers = list(self._offers())
        self.lively = {moment.held, *(offer.piece for offer in self.offers)}

    def glows(self) -> Iterator[Markup]:
        """Beneath the pieces: who can move, by which way, and where to."""
        for choice, piece, move in self.offers:
            pointed = self.moment.points_at(choice)
            if move and move.path[-1] in self.board:
                if pointed or len(self.offers) <= MOST_NUMBERED:
                    way = [self.board[field].at for field in (piece.field, *move.path) if field in self.board]
                    yield marks.footsteps(way, self.piece_size)
                yield marks.destination(self.board[move.path[-1]])
        hinted = {offer.piece for offer in self.offers if self.moment.points_at(offer.choice)}
        for piece, at, size in self.drawn_pieces:
            if piece in self.lively:
                yield marks.halo(at, size * 0.56, piece in hinted)

    def numbers(self) -> Iterator[Markup]:
        """These tie the panel's buttons to the pieces or, for one piece, to its destinations."""
        if not 1 < len(self.offers) <= MOST_NUMBERED or self.offers[0].choice.on_stage_only:
            return
        one_piece = len({offer.piece for offer in self.offers}) == 1
        spots, corner = {each.piece: each.at for each in self.drawn_pieces}, self.piece_size * 0.42
        for number, (_, piece, move) in enumerate(self.offers, 1):
            x, y = self.board[move.path[-1]].at if one_piece and move else spots[piece]
            yield marks.number((x + corner, y - corner), number, corner / 2)

    def pointers(self) -> Iterator[Markup]:
        """The hand lies on a control: the move's field if that means one thing, or else the piece."""
        pointed = [(at, radius) for choice, at, radius in self._targets() if self.moment.points_at(choice)]
        yield from (marks.pointer(*target) for target in pointed[:1])

    def within_reach(self) -> set[Choice]:
        """The choices on offer, if a finger can make every one of them on a roomy stage."""
        least = FINGER * max(self.board.size) / ROOMY_STAGE / 2
        reached = {choice for choice, _, radius in self._targets() if radius >= least}
        return reached if len(reached) == len(self.offers) else set()

    def controls(self) -> Iterator[Markup]:
        if self.moment.held:
            yield from self._places_for(self.moment.held)
        elif self.moment.tool:
            yield from self._any_piece()
        elif self.moment.live:
            yield from self._idle_pieces()
            yield from self._choices()

    def _offers(self) -> Iterator[Offer]:
        for choice in self.moment.choices:
            if move := self.moves.get(choice.value):
                yield Offer(choice, move.piece, move)
            elif move := next((self.moves[each] for each in choice.leads_to if each in self.moves), None):
                yield Offer(choice, move.piece, None)

    def _idle_pieces(self) -> Iterator[Markup]:
        """A piece that is not on offer is picked instead if it can move, and otherwise says why not."""
        movable = {move.piece for move in self.moves.values()}
        movers = self.narrator.game.movers(self.moment.view) if self.offers else ()
        for n, (piece, at, size) in enumerate(self.drawn_pieces):
            if piece not in self.lively:
                command, value = (
                    ("pick", pick_of(piece)) if piece in movable else ("try", str(Attempt(piece)))
                )
                yield hotspot(
                    circle(at, size / 2),
                    self.narrator.piece_name(piece),
                    f"piece-{n}",
                    focusable=piece.owner in movers,
                    data_command=command,
                    data_value=value,
                )

    def _choices(self) -> Iterator[Markup]:
        """A choice with no button in the panel takes the keyboard's focus at its first place here."""
        placed = set()
        for n, (choice, at, radius) in enumerate(self._targets()):
            is_first = choice.on_stage_only and choice not in placed
            placed.add(choice)
            yield choice_spot(choice, circle(at, radius), "" if is_first else f"place-{n}")

    def _targets(self) -> Iterator[tuple[Choice, Point, float]]:
        """A field or a piece is a control only where a tap on it can mean one thing."""
        offered = [offer.piece for offer in self.offers]
        takers = {piece: choice for choice, piece, _ in self.offers if offered.count(piece) == 1}
        claimed = [move.path[-1] for _, _, move in self.offers if move] + [piece.field for piece in takers]
        for choice, _, move in self.offers:
            if move and move.path[-1] in self.board and claimed.count(move.path[-1]) == 1:
                yield choice, self.board[move.path[-1]].at, self.board[move.path[-1]].radius * 1.1
        yield from (
            (takers[piece], at, size * 0.54) for piece, at, size in self.drawn_pieces if piece in takers
        )

    def _any_piece(self) -> Iterator[Markup]:
        for n, (piece, at, size) in enumerate(self.drawn_pieces):
            yield marks.outline(at, size * 0.54)
            shape, name = circle(at, size * 0.54), self.narrator.piece_name(piece)
            yield hotspot(shape, name, f"hold-{n}", data_command="hold", data_value=str(Attempt(piece)))

    def _places_for(self, piece: Piece) -> Iterator[Markup]:
        for place in self.narrator.game.places(piece):
            if place in self.board and place != piece.field:
                yield marks.outline(self.board[place].at, self.board[place].radius)
                name = self.narrator.place(place)
                yield hotspot(self._reach(place), name, f"put-{place}", data_command="put", data_value=place)

    def _reach(self, field: str) -> Markup:
        return circle(self.board[field].at, self.board[field].radius * 1.1)
