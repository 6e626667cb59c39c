"""The scene of any board game: fields and pieces come from the board, and only the backdrop is its own."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median

from prehistoric.core.board import Field, Point
from prehistoric.core.events import KnockedOut, Moved, Piece
from prehistoric.core.game import S
from prehistoric.core.strategy import offered
from prehistoric.drawing import marks
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.narrator import B, BoardNarrator
from prehistoric.drawing.overlay import MOST_NUMBERED, DrawnPiece, Overlay, pick_of
from prehistoric.drawing.pictures import inset, picture, travelling
from prehistoric.drawing.poses import Pose, posed_picture
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.terrain import Spot, crowd


class BoardScene(Scene[B, S]):
    """The base of a scene that draws a board and its pieces."""

    narrator: BoardNarrator[B, S]

    def __init__(self, game: B, narrator: BoardNarrator[B, S]) -> None:
        super().__init__(game, narrator)
        self.board = game.board
        self._known_moves: tuple[S, dict[str, Moved]] | None = None

    @abstractmethod
    def backdrop(self) -> Markup:
        """The game's place. A photo of the family's board replaces it, and grey printing leaves it out."""

    @abstractmethod
    def paths(self) -> Markup: ...

    @abstractmethod
    def field(self, field: Field) -> Markup: ...

    def under_pieces(self, moment: Moment[S]) -> Markup:
        """Whatever changes on the board besides the pieces: tiles, a shut den, lit arrows."""
        return NOTHING

    def over_pieces(self, moment: Moment[S]) -> Markup:
        """The game's own controls and spectacles."""
        return NOTHING

    def figure(self, view: S, piece: Piece) -> str:
        return f"dino-{piece.owner}"

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[Spot]:
        return crowd(field, len(pieces), self.piece_size)

    @property
    def size(self) -> Point:
        return self.board.size

    @cached_property
    def piece_size(self) -> float:
        return 2.15 * median(field.radius for field in self.board.fields)

    def diagram(self) -> Markup:
        """The paths and fields alone."""
        return join(self.paths(), map(self.field, self.board.fields))

    def scenery(self) -> Markup:
        if self.board.picture:
            return tag("image", href=self.board.picture, width=self.size[0], height=self.size[1])
        return tag("g", self.backdrop(), self.diagram(), clip_path="inset(0 round 3%) view-box")

    # Choices: a piece with one move is one tap; one with several is picked first.

    def moves(self, view: S) -> dict[str, Moved]:
        """The legal actions that move a piece."""
        if self._known_moves is None or self._known_moves[0] != view:
            actions = () if self.game.chance(view) else self.game.actions(view)
            self._known_moves = view, {a: move for a in actions if (move := self.game.move_of(view, a))}
        return self._known_moves[1]

    def choices(self, view: S, picks: tuple[str, ...]) -> list[Choice]:
        moves = self.moves(view)
        if not moves:
            return super().choices(view, picks)
        by_piece: dict[Piece, list[str]] = defaultdict(list)
        on_offer = offered(self.game, view)
        for action in filter(moves.__contains__, on_offer):
            by_piece[moves[action].piece].append(action)
        picked = [piece for piece in by_piece if pick_of(piece) in picks]
        choices = []
        for piece in picked or by_piece:
            actions = by_piece[piece]
            if len(actions) == 1 or len(picked or by_piece) == 1:
                choices += [self.choice(view, action) for action in actions]
            else:
                art = inset(picture(self.figure(view, piece), (50, 50), 100))
                choices.append(
                    Choice(pick_of(piece), self.narrator.piece_name(piece), art, frozenset(actions))
                )
        others = [] if picked else [action for action in on_offer if action not in moves]
        return _numbered(choices) + [self.choice(view, action) for action in others]

    def on_the_board(self, view: S, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        moment, drawn_pieces = Moment(view, choices=choices), self.stand(self.game.pieces(view))
        reached = Overlay(
            self.narrator, moment, self.moves(view), drawn_pieces, self.piece_size
        ).within_reach()
        return tuple(each._replace(on_stage_only=True) if each in reached else each for each in choices)

    def illustrate(self, view: S, action: str) -> Markup:
        move = self.moves(view).get(action)
        if move is None:
            return super().illustrate(view, action)
        return inset(picture(self.figure(view, move.piece), (50, 50), 100))

    # Drawing

    def draw(self, moment: Moment[S]) -> Markup:
        drawn_pieces = self.stand(self.pieces_shown(moment))
        moves = self.moves(moment.view) if moment.live or moment.choices else {}
        overlay = Overlay(self.narrator, moment, moves, drawn_pieces, self.piece_size)
        return join(
            tag("g", self.under_pieces(moment)),
            tag("g", overlay.glows()),
            tag("g", self._pieces(moment, drawn_pieces, overlay.lively), overlay.numbers(), aria_hidden=True),
            tag("g", self._errand(moment, drawn_pieces), overlay.pointers(), aria_hidden=True),
            tag("g", overlay.controls()),
            tag("g", self.over_pieces(moment)),
        )

    def _errand(self, moment: Moment[S], drawn_pieces: list[DrawnPiece]) -> Iterator[Markup]:
        """The board is dimmed, but for each piece that people are to move and an arrow to its field."""
        moves = [each for each in moment.errand if isinstance(each, Moved) and each.path[-1] in self.board]
        if not moves:
            return
        ends = [self.board[move.path[-1]] for move in moves]
        yield marks.veil(self.size, [(field.at, field.radius * 1.1) for field in ends])
        yield from map(marks.destination, ends)
        waiting = {each.piece: each for each in drawn_pieces}
        for drawn in filter(None, (waiting.get(move.piece) for move in moves)):
            yield join(marks.halo(drawn.at, drawn.size * 0.56), self._piece(moment, drawn, lively=True))
        for move, end in zip(moves, ends, strict=True):
            if move.piece.field != end.id and move.piece.field in self.board:
                start = waiting[move.piece].at if move.piece in waiting else self.board[move.piece.field].at
                yield marks.arrow(start, end.at, self.piece_size, self.size)

    def pieces_shown(self, moment: Moment[S]) -> list[Piece]:
        """In an animation, the pieces as they stood before it, with the moves shown so far."""
        if moment.before is None:
            return self.game.pieces(moment.view)
        pieces = self.game.pieces(moment.before)
        for event in moment.shown:
            if isinstance(event, Moved) and event.piece in pieces:
                pieces.remove(event.piece)
                pieces.append(event.piece._replace(field=event.path[-1]))
        return pieces

    def stand(self, pieces: Sequence[Piece]) -> list[DrawnPiece]:
        by_field: dict[str, list[Piece]] = defaultdict(list)
        for piece in sorted(pieces):
            if piece.field in self.board:
                by_field[piece.field].append(piece)
        return [
            DrawnPiece(piece, *spot)
            for field, group in by_field.items()
            for piece, spot in zip(group, self.spots(self.board[field], group), strict=True)
        ]

    def _pieces(self, moment: Moment[S], drawn_pieces: list[DrawnPiece], lively: set[Piece | None]) -> Markup:
        event = moment.event if isinstance(moment.event, Moved) else None
        arrived = event.piece._replace(field=event.path[-1]) if event else None
        mover = next((each for each in reversed(drawn_pieces) if each.piece == arrived), None)
        still = sorted((each for each in drawn_pieces if each is not mover), key=lambda each: each.at[1])
        drawn = [self._piece(moment, each, each.piece in lively) for each in still]
        if event and mover:
            fields = [field for field in (event.piece.field, *event.path[:-1]) if field in self.board]
            route = [*(self.board[field].at for field in fields), mover.at]
            if hit := isinstance(event, KnockedOut):
                drawn.append(marks.burst(route[0], self.piece_size))
            piece = self._piece(moment, mover, pose="sulking" if hit else None)
            drawn.append(travelling(piece, route, moment.seconds, event.manner))
        return join(drawn)

    def _piece(
        self, moment: Moment[S], drawn: DrawnPiece, lively: bool = False, pose: Pose | None = None
    ) -> Markup:
        piece, (x, y), size = drawn
        figure, at = self.figure(moment.view, piece), (x, y - size * 0.08)
        art = posed_picture(figure, pose, at, size, mirrored=self.faces_left(piece))
        if lively or not self.is_gaudy(self.board[piece.field]):
            return tag("g", art, class_="lively" if lively else None)
        return tag("g", marks.plinth(drawn.at, size * 0.4, piece.owner), art)

    def is_gaudy(self, field: Field) -> bool:
        """Whether a piece needs a plain disc beneath it to stand out on this field."""
        return field.colour is not None or self.board.picture is not None

    def faces_left(self, piece: Piece) -> bool:
        """A dinosaur looks where it is going, or else towards the middle."""
        x = self.board[piece.field].at[0]
        onward = self.board.onward(piece.field, owner=piece.owner)
        ahead = self.board[onward[0]].at[0] if onward else x
        return ahead < x if abs(ahead - x) > self.piece_size / 4 else x > self.size[0] / 2


def _numbered(choices: list[Choice]) -> list[Choice]:
    if not 1 < len(choices) <= MOST_NUMBERED:
        return choices
    return [
        choice._replace(picture=join(tag("b", number, class_="number"), choice.picture))
        for number, choice in enumerate(choices, 1)
    ]
