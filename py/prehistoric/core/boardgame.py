"""What games with pieces on a board add to the protocol: positions, tries and corrections."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar, NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.events import Event, Events, Moved, Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.game import NOT_NOW, THROW_FIRST, Game, S
from prehistoric.core.position import Position, names_in, relocated
from prehistoric.core.setup import Setup

NOT_YOURS = Refusal("ALL-1", N_("That piece belongs to another player."))
ELSEWHERE = N_("The throw does not lead to that field.")
TRY, ALLOW = "try", "allow"


class Attempt(NamedTuple):
    """A move that someone tries with a piece, legal or not, and perhaps with no field in mind."""

    piece: Piece
    target: str | None = None

    def __str__(self) -> str:
        """The attempt as the value of a control in the page."""
        return self._written(TRY)

    @property
    def entry(self) -> str:
        """The log entry for a move that people allowed anyway."""
        return self._written(ALLOW)

    @classmethod
    def read(cls, text: str, verb: str = TRY) -> "Attempt | None":
        """The attempt in a control's value or, with `ALLOW`, in a log entry."""
        match text.split():
            case [word, owner, field, kind, *target] if word == verb and len(target) <= 1:
                return cls(Piece(owner, field, kind), *target)
        return None

    def _written(self, verb: str) -> str:
        return " ".join([verb, *self.piece, *filter(None, [self.target])])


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
    waiting_fields: ClassVar[tuple[str, ...]] = ()
    """The kinds of field where pieces wait to come in, so that no move from them is counted."""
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

    @abstractmethod
    def land(self, state: S, piece: Piece, target: str, events: Events = None) -> S:
        """The state after a move, legal or allowed: whoever is hit gives way, and the throw is spent."""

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

    def dice_counts(self) -> Collection[int]:
        """How many dice a throw may have, in a game where that varies."""
        return ()

    def telling_throws(self, state: S, outcomes: Collection[str]) -> Collection[str]:
        """Enough of these outcomes of the coming throw to lead to every table that any of them can."""
        return outcomes

    def keeps_throws(self, state: S) -> bool:
        """Whether a throw made now is still there to be played after a correction."""
        return True

    def is_optional(self, state: S) -> bool:
        """Whether the decision is an offer that `PASS` declines, and that leaves the pawns where they are."""
        return False

    def matter_of_course(self, state: S) -> str | None:
        """An offer that nobody would decline, and that the app takes up while it watches the table."""
        return None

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

    def relocate(self, position: Position, piece: Piece, target: str) -> Position:
        """The position with one piece put on another field, whatever the rules say."""
        names = (self.field_name(piece.owner, field_id) for field_id in (piece.field, target))
        return {**position, piece.owner: relocated(position[piece.owner], piece.kind, *names)}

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

    def attempt_refusal(self, state: S, tried: Attempt) -> Refusal:
        """Why a move for which there is no legal action is forbidden."""
        if self.chance(state):
            return THROW_FIRST
        if tried.piece not in self.pieces(state):
            return NOT_NOW
        if tried.piece.owner not in self.movers(state):
            return NOT_YOURS
        return self.piece_refusal(state, tried.piece) or Refusal(self.moving_rule, ELSEWHERE)

    def could_land(self, state: S, piece: Piece, target: str | None) -> bool:
        """Whether the move can be made at all, whatever the rules say of it."""
        return piece in self.pieces(state) and target in (None, *self.places(piece))

    def allow(self, state: S, piece: Piece, target: str) -> S:
        """Land a piece against the rules, or raise a `Fault` if that would leave a table that cannot be."""
        after = self.land(state, piece, target)
        self.state_from(self.position(after), self.seats[after.turn], after)
        return after
