"""The scene of any board game: fields and pieces come from the board, and only the backdrop is its own."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median
from typing import NamedTuple

from prehistoric.core.board import Field, Point
from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import KnockedOut, Moved, Piece
from prehistoric.core.game import S
from prehistoric.drawing import marks
from prehistoric.drawing.controls import hotspot
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.narrator import B, BoardNarrator
from prehistoric.drawing.pictures import circle, inset, picture, travelling
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.terrain import Spot, crowd

MOST_NUMBERED = 6


class Standing(NamedTuple):
    piece: Piece
    at: Point
    size: float


class Offer(NamedTuple):
    """A choice that concerns a piece, with its move unless it only picks the piece."""

    choice: Choice
    piece: Piece
    move: Moved | None


class BoardScene(Scene[B, S]):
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
        for action, move in moves.items():
            by_piece[move.piece].append(action)
        picked = [piece for piece in by_piece if _pick(piece) in picks]
        choices = []
        for piece in picked or by_piece:
            actions = by_piece[piece]
            if len(actions) == 1 or len(picked or by_piece) == 1:
                choices += [self.choice(view, action) for action in actions]
            else:
                art = inset(picture(self.figure(view, piece), (50, 50), 100))
                choices.append(Choice(_pick(piece), self.narrator.piece_name(piece), art, frozenset(actions)))
        others = [] if picked else [action for action in self.game.actions(view) if action not in moves]
        return _numbered(choices) + [self.choice(view, action) for action in others]

    def illustrate(self, view: S, action: str) -> Markup:
        move = self.moves(view).get(action)
        if move is None:
            return super().illustrate(view, action)
        return inset(picture(self.figure(view, move.piece), (50, 50), 100))

    # Drawing

    def draw(self, moment: Moment[S]) -> Markup:
        standings = self.stand(self.pieces_shown(moment))
        offers = [] if moment.tool else list(self._offers(moment))
        lively = {moment.held, *(piece for _, piece, _ in offers)}
        return join(
            tag("g", self.under_pieces(moment)),
            tag("g", self._marks(moment, offers, standings)),
            tag("g", self._pieces(moment, standings, lively), aria_hidden=True),
            tag("g", self._badges(offers, standings), aria_hidden=True),
            tag(
                "g",
                self._tool(moment, standings) if moment.tool else self._controls(moment, offers, standings),
            ),
            tag("g", self.over_pieces(moment)),
        )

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

    def stand(self, pieces: Sequence[Piece]) -> list[Standing]:
        by_field: dict[str, list[Piece]] = defaultdict(list)
        for piece in sorted(pieces):
            if piece.field in self.board:
                by_field[piece.field].append(piece)
        return [
            Standing(piece, *spot)
            for field, group in by_field.items()
            for piece, spot in zip(group, self.spots(self.board[field], group), strict=True)
        ]

    def _offers(self, moment: Moment[S]) -> Iterator[Offer]:
        moves = self.moves(moment.view) if moment.choices else {}
        for choice in moment.choices:
            if choice.value in moves:
                yield Offer(choice, moves[choice.value].piece, moves[choice.value])
            elif led := next((moves[action] for action in choice.leads_to if action in moves), None):
                yield Offer(choice, led.piece, None)

    def _pieces(self, moment: Moment[S], standings: list[Standing], lively: set[Piece | None]) -> Markup:
        event = moment.event if isinstance(moment.event, Moved) else None
        arrived = event.piece._replace(field=event.path[-1]) if event else None
        mover = next((each for each in reversed(standings) if each.piece == arrived), None)
        still = sorted((each for each in standings if each is not mover), key=lambda each: each.at[1])
        drawn = [self._piece(moment, each, each.piece in lively) for each in still]
        if event and mover:
            fields = [field for field in (event.piece.field, *event.path[:-1]) if field in self.board]
            route = [*(self.board[field].at for field in fields), mover.at]
            if isinstance(event, KnockedOut):
                drawn.append(marks.burst(route[0], self.piece_size))
            drawn.append(travelling(self._piece(moment, mover), route, moment.seconds, event.manner))
        return join(drawn)

    def _piece(self, moment: Moment[S], standing: Standing, lively: bool = False) -> Markup:
        piece, (x, y), size = standing
        art = picture(
            self.figure(moment.view, piece), (x, y - size * 0.08), size, mirrored=self.faces_left(piece)
        )
        if lively or not self.is_gaudy(self.board[piece.field]):
            return tag("g", art, class_="lively" if lively else None)
        return tag("g", marks.plinth(standing.at, size * 0.4, piece.owner), art)

    def is_gaudy(self, field: Field) -> bool:
        """Whether a piece needs a plain disc beneath it to stand out on this field."""
        return field.colour is not None or self.board.picture is not None

    def faces_left(self, piece: Piece) -> bool:
        """A dinosaur looks where it is going, or else towards the middle."""
        x = self.board[piece.field].at[0]
        onward = self.board.onward(piece.field, owner=piece.owner)
        ahead = self.board[onward[0]].at[0] if onward else x
        return ahead < x if abs(ahead - x) > self.piece_size / 4 else x > self.size[0] / 2

    def _marks(self, moment: Moment[S], offers: list[Offer], standings: list[Standing]) -> Iterator[Markup]:
        lively = {moment.held, *(piece for _, piece, _ in offers)}
        pointed = {piece for choice, piece, _ in offers if moment.points_at(choice)}
        for choice, piece, move in offers:
            if move and move.path[-1] in self.board:
                if len(offers) <= MOST_NUMBERED or moment.points_at(choice):
                    way = [self.board[f].at for f in (piece.field, *move.path) if f in self.board]
                    yield marks.footsteps(way, self.piece_size)
                yield marks.destination(self.board[move.path[-1]], moment.points_at(choice))
        for piece, at, size in standings:
            if piece in lively:
                yield marks.halo(at, size * 0.56, piece in pointed)

    def _badges(self, offers: list[Offer], standings: list[Standing]) -> Iterator[Markup]:
        """The numbers that tie the panel's buttons to the board."""
        if not 1 < len(offers) <= MOST_NUMBERED:
            return
        one_piece = len({piece for _, piece, _ in offers}) == 1
        spots = {each.piece: each.at for each in standings}
        for number, (_, piece, move) in enumerate(offers, 1):
            at = self.board[move.path[-1]].at if one_piece and move else spots[piece]
            yield marks.number(
                (at[0] + self.piece_size * 0.42, at[1] - self.piece_size * 0.42),
                number,
                self.piece_size * 0.21,
            )

    def _controls(
        self, moment: Moment[S], offers: list[Offer], standings: list[Standing]
    ) -> Iterator[Markup]:
        """Pieces that cannot move say why. Destinations lie above those, and movable pieces on top."""
        if not moment.live:
            return
        movable = {move.piece for move in self.moves(moment.view).values()}
        offered = [piece for _, piece, _ in offers]
        for n, (piece, at, size) in enumerate(standings):
            if piece not in offered:
                command, value = ("pick", _pick(piece)) if piece in movable else ("try", str(Attempt(piece)))
                reachable = bool(offers) and piece.owner == self.game.actor(moment.view)
                shape, name = circle(at, size / 2), self.narrator.piece_name(piece)
                yield hotspot(
                    shape, name, f"piece-{n}", focusable=reachable, data_command=command, data_value=value
                )
        takers = {piece: choice for choice, piece, _ in offers if offered.count(piece) == 1}
        ends = [move.path[-1] for _, _, move in offers if move]
        for choice, _, move in offers:
            end = move.path[-1] if move else None
            if (
                end
                and end in self.board
                and ends.count(end) == 1
                and all(end != piece.field for piece in takers)
            ):
                yield self.control(choice, self._reach(self.board[end]), "field")
        for n, (piece, at, size) in enumerate(standings):
            if piece in takers:
                yield self.control(takers[piece], circle(at, size * 0.54), f"piece-{n}")

    def _tool(self, moment: Moment[S], standings: list[Standing]) -> Iterator[Markup]:
        """Any piece, and then any field where it could stand."""
        if moment.held is None:
            for n, (piece, at, size) in enumerate(standings):
                yield marks.outline(at, size * 0.54)
                shape, name = circle(at, size * 0.54), self.narrator.piece_name(piece)
                yield hotspot(shape, name, f"hold-{n}", data_command="hold", data_value=str(Attempt(piece)))
            return
        for place in self.game.places(moment.held):
            if place in self.board and place != moment.held.field:
                yield marks.outline(self.board[place].at, self.board[place].radius)
                shape, name = self._reach(self.board[place]), self.narrator.place(place)
                yield hotspot(shape, name, f"put-{place}", data_command="put", data_value=place)

    def _reach(self, field: Field) -> Markup:
        return circle(field.at, field.radius * 1.1)


def _pick(piece: Piece) -> str:
    return " ".join(["pick", *piece])


def _numbered(choices: list[Choice]) -> list[Choice]:
    if not 1 < len(choices) <= MOST_NUMBERED:
        return choices
    return [
        choice._replace(picture=join(tag("b", number, class_="number"), choice.picture))
        for number, choice in enumerate(choices, 1)
    ]
