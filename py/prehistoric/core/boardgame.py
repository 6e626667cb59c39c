"""What games with pieces on a board add to the protocol: positions, tries and corrections."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from typing import ClassVar, NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.events import Corrected, Event, Events, Moved, Piece
from prehistoric.core.fault import N_, Fault, Illegal, Refusal
from prehistoric.core.game import NOT_NOW, THROW_FIRST, Game, S
from prehistoric.core.position import Correction, Position, names_in, relocated
from prehistoric.core.setup import Setup

NOT_YOURS = Refusal("ALL-1", N_("That piece belongs to another player."))
CANNOT_SHARE = N_("Two pieces cannot share that field.")
ALLOW = "allow"
OVERRULED = "overruled"
"""In version 1 of a save, an allowed move is a correction with its attempt under this key."""


class Attempt(NamedTuple):
    """A move that someone tries with a piece, legal or not, and perhaps with no field in mind."""

    piece: Piece
    target: str | None = None

    def __str__(self) -> str:
        return " ".join(["try", *self.piece, *filter(None, [self.target])])

    @property
    def entry(self) -> str:
        """The log's word that people allowed it."""
        return str(self).replace("try", ALLOW, 1)

    @classmethod
    def read(cls, text: str, verb: str = "try") -> "Attempt | None":
        match text.split():
            case [word, owner, field, kind, *target] if word == verb and len(target) <= 1:
                return cls(Piece(owner, field, kind), *target)
        return None

    @classmethod
    def allowed_in(cls, position: Position) -> "Attempt | None":
        return cls.read(str(position.get(OVERRULED, "")))


class BoardGame(Game[S]):
    """A game whose pieces stand on a board.

    Building one checks the board: it raises a `Fault` where the rules cannot be played on it.
    """

    piece_kinds: ClassVar[tuple[str, ...]] = ()
    """Where a position gives an owner a mapping, the keys that are pieces."""
    neutral_pieces: ClassVar[tuple[str, ...]] = ()
    """The keys of a position that are pieces of no seat."""
    unseen_kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of piece that the camera does not look for."""
    moving_rule: ClassVar[str] = "ALL-3"
    """The rule that says where a throw leads."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert setup.board is not None
        self.board: Board = setup.board

    @abstractmethod
    def position(self, state: S) -> Position: ...

    @abstractmethod
    def arrange(self, position: Position, turn: str, ongoing: S | None = None) -> S:
        """The start of this seat's turn in mid-game, or a `Fault`. Call `state_from`, which checks the shape.

        `ongoing` is the state being corrected, for what a position leaves unsaid.
        """

    @abstractmethod
    def places(self, piece: Piece) -> Sequence[str]:
        """Every field on which this piece could stand."""

    @abstractmethod
    def piece_refusal(self, state: S, piece: Piece) -> Refusal | None:
        """Why one of the actor's pieces cannot move now; None if it can."""

    def land(self, state: S, piece: Piece, target: str, events: Events = None) -> S:
        """The state after a move that ends on `target`: whoever is hit gives way, and the throw is spent.

        Legal and allowed moves both come here. A game that lacks it is served by `overrule`.
        """
        correction = self.overrule(state, str(Attempt(piece, target)))
        if correction is None:
            raise Illegal(NOT_NOW)
        return self.state_from(correction.position, correction.turn, state)

    def why_lost(self, state: S) -> Refusal:
        """Why no piece can move: the reason of the one that people look at first."""
        own = (piece for piece in self.pieces(state) if piece.owner in self.movers(state))
        return next(filter(None, (self.piece_refusal(state, piece) for piece in own)))

    def with_miss(self, state: S, face: int) -> S | None:
        """Between a player's three tries: the state in which the face that missed is to be played."""
        return None

    def mid_move(self, state: S) -> bool:
        """Whether the coming throw completes a sum or a fight, so that the turn cannot stop before it."""
        return False

    def keeps_throws(self, state: S) -> bool:
        """Whether a throw made now is still there to be played after a correction."""
        return True

    def begins_turn(self, state: S) -> bool:
        """Whether the position and whose turn it is say all that there is to say of this state."""
        return self.state_from(self.position(state), self.actor(state), state) == state

    def turn_is_over(self, begun: S, state: S) -> bool:
        return state.turns != begun.turns

    def learned_board(self, state: S) -> Board | None:
        """The board with what people have taught during play, if they taught anything."""
        return None

    def movers(self, state: S) -> Collection[str]:
        """Whose pieces the actor moves now."""
        return (self.actor(state),)

    def field_id(self, owner: str, name: str) -> str:
        """The board's id for a field that a position calls `name`."""
        return f"{owner}:{name}" if f"{owner}:{name}" in self.board else name

    def field_name(self, owner: str, field_id: str) -> str:
        return field_id.removeprefix(f"{owner}:")

    def pieces(self, state: S) -> list[Piece]:
        return self.pieces_in(self.position(state))

    def pieces_in(self, position: Position) -> list[Piece]:
        return [
            Piece(owner, self.field_id(owner, name), kind)
            for owner, entry in position.items()
            if owner in self.setup.title.colours or owner in self.neutral_pieces
            for kind, name in names_in(entry, self.piece_kinds)
        ]

    def state_from(self, position: Position, turn: str, ongoing: S | None = None) -> S:
        """`arrange`, after the checks that all games share."""
        if turn not in self.seats:
            raise Fault(N_("“{seat}” is not playing."), seat=turn)
        try:
            for piece in self.pieces_in(position):
                if piece.field not in self.places(piece):
                    raise Fault(N_("That piece cannot stand on that field."), field=piece.field)
            return self.arrange(position, turn, ongoing)
        except Fault:
            raise
        except KeyError as missing:
            raise Fault(N_("The position lacks {part}."), part=missing) from None
        except (TypeError, ValueError, AttributeError, IndexError):
            raise Fault(N_("The position is not written in this game's notation.")) from None

    def check_pieces(self, position: Position, count: int | Sequence[int], alone_on: Collection[str]) -> None:
        """For `arrange`: the seats have `count` pieces each, and fields of these kinds hold one at most."""
        pieces, counts = (
            self.pieces_in(position),
            [count] * len(self.seats) if isinstance(count, int) else count,
        )
        for seat, own in zip(self.seats, counts, strict=True):
            if sum(piece.owner == seat for piece in pieces) != own:
                raise Fault(N_("The number of pieces ({colour}) must be {count}."), colour=seat, count=own)
        for field, crowd in Counter(piece.field for piece in pieces).items():
            if crowd > 1 and self.board[field].kind in alone_on:
                raise Fault(CANNOT_SHARE, field=field)

    def relocate(self, position: Position, piece: Piece, target: str) -> Position:
        """The position with one piece put on another field, whatever the rules say."""
        names = (self.field_name(piece.owner, field_id) for field_id in (piece.field, target))
        return {**position, piece.owner: relocated(position[piece.owner], piece.kind, *names)}

    def difference(self, before: S, after: S, allowed: Attempt | None) -> Corrected:
        """What a correction changed. Like pieces are not told apart, so an `allowed` move is taken first."""
        old, new = Counter(self.pieces(before)), Counter(self.pieces(after))
        shifts = []
        if allowed and allowed.target and allowed.target != allowed.piece.field:
            piece, arrived = allowed.piece, allowed.piece._replace(field=allowed.target)
            if old[piece] > new[piece] and new[arrived]:
                shifts.append((piece, allowed.target))
                old += Counter({piece: -1, arrived: 1})
        come = list((new - old).elements())
        for piece in (old - new).elements():
            if like := next((each for each in come if each._replace(field=piece.field) == piece), None):
                come.remove(like)
                shifts.append((piece, like.field))
        return Corrected(self.seats[after.turn], tuple(shifts), before.turn != after.turn)

    def move_of(self, state: S, action: str) -> Moved | None:
        """The move that an action begins with, if it moves a piece."""
        events: list[Event] = []
        self.apply(state, action, events)
        return next((event for event in events if isinstance(event, Moved)), None)

    def action_for(self, state: S, attempt: Attempt) -> str | None:
        """The legal action that does what is tried, if there is one."""
        for action in () if self.chance(state) else self.actions(state):
            move = self.move_of(state, action)
            if move and Attempt(move.piece, move.path[-1]) == attempt:
                return action
        return None

    def refusal(self, state: S, attempt: str) -> Refusal:
        tried = Attempt.read(attempt)
        if tried is None:
            return super().refusal(state, attempt)
        if self.chance(state):
            return THROW_FIRST
        if tried.piece not in self.pieces(state):
            return NOT_NOW
        if tried.piece.owner not in self.movers(state):
            return NOT_YOURS
        elsewhere = Refusal(self.moving_rule, N_("The throw does not lead to that field."))
        return self.piece_refusal(state, tried.piece) or elsewhere

    def could_land(self, state: S, piece: Piece, target: str | None) -> bool:
        """Whether the move can be made at all, whatever the rules say of it."""
        return piece in self.pieces(state) and target in (None, *self.places(piece))

    def allow(self, state: S, piece: Piece, target: str) -> S:
        """Land a piece against the rules, or raise a `Fault` if that would leave a table that cannot be."""
        after = self.land(state, piece, target)
        self.state_from(self.position(after), self.seats[after.turn], after)
        return after

    def can_overrule(self, state: S, attempt: str) -> bool:
        """Whether to offer "allow anyway"."""
        tried = Attempt.read(attempt)
        if tried is None or not self.could_land(state, *tried):
            return False
        try:
            return tried.target is None or self.allow(state, tried.piece, tried.target) is not None
        except Fault:
            return False

    # Version 1 told an allowed move by the position after it. Its saves, and games with no `land`, still do.

    def overrule(self, state: S, attempt: str) -> Correction | None:
        tried = Attempt.read(attempt)
        if tried is None or tried.target is None or not self.could_land(state, *tried):
            return None
        position = self.relocate(self.position(state), tried.piece, tried.target)
        position, again = self.after_overruling(state, position, tried.piece, tried.target)
        turn = state.turn if again else self.next_turn(state)[0]
        return Correction({**position, OVERRULED: attempt}, self.seats[turn])

    def after_overruling(
        self, state: S, position: Position, piece: Piece, target: str
    ) -> tuple[Position, bool]:
        """What else follows once a piece has been put on `target`, and whether the player goes again."""
        if type(self).land is BoardGame.land:
            return position, False
        after = self.allow(state, piece, target)
        return self.position(after), after.turn == state.turn

    def read_overruling(self, state: S, correction: Correction) -> S:
        """The state after such a correction."""
        return self.state_from(correction.position, correction.turn, state)
