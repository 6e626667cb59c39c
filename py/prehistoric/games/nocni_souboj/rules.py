"""The rules of Noční souboj (NS)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import COLOUR_DIE, Throw, faces_of
from prehistoric.core.colours import WHITE, colour_of, face_of
from prehistoric.core.events import Event, Events, LostThrow, Moved, Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.position import Position
from prehistoric.core.race import Race
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.core.tuples import with_move
from prehistoric.games.nocni_souboj import refusals
from prehistoric.games.nocni_souboj.events import PushedBack, PushedOn
from prehistoric.games.nocni_souboj.track import NOWHERE, PIECES, START, WAITING, Track

ENTERS = face_of(WHITE)
Pieces: TypeAlias = tuple[tuple[int, ...], ...]


class Shift(NamedTuple):
    """One link of a chain: a seat's piece goes from one step to another."""

    seat: int
    origin: int
    target: int


class State(NamedTuple):
    pieces: Pieces
    """For each seat, its pieces' steps, in order."""
    turn: int
    turns: int
    throw: int
    """What is to be played, or 0 before the throw."""
    tries: int
    finished: tuple[int, ...]


class NightDuel(Race[State]):
    moving_rule = "NS-3"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.track = Track(self.board)
        self.goal = self.track.goal
        self.ways = [self.track.way_of(seat) for seat in self.seats]
        self.any_colour = self.options["goal"] == "any-colour"
        self._names = ["waiting", "start", *self.track.fields, "goal"]
        self._steps = {name: step for step, name in enumerate(self._names)}

    def start(self) -> State:
        return self._begin_turn(((WAITING,) * PIECES,) * len(self.seats), self.first, 0, ())

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else COLOUR_DIE

    def actions(self, state: State) -> Sequence[str]:
        origins = dict.fromkeys(state.pieces[state.turn])
        movable = (step for step in origins if not isinstance(self.chain(state, step), Refusal))
        return [f"move {self._names[step]}" for step in movable] or (PASS,)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self._thrown(state, faces_of(action)[0], events)
        pieces, finished = state.pieces, state.finished
        if action != PASS:
            chain = self.chain_of(state, action)
            pieces = shifted(pieces, chain)
            if events is not None:
                events += self._events_of(state, chain)
        elif events is not None:
            events.append(LostThrow(self.actor(state), self._why_lost(state)))
        if pieces[state.turn][0] == self.goal:  # NS-7
            finished = self.finish(state, events)
        return self._begin_turn(pieces, *self.next_turn(state, finished), finished)

    # A turn

    def nobody_out(self, own: Sequence[int]) -> bool:
        return all(step in (WAITING, self.goal) for step in own)

    def _begin_turn(self, pieces: Pieces, turn: int, turns: int, finished: tuple[int, ...]) -> State:
        return State(pieces, turn, turns, 0, TRIES if self.nobody_out(pieces[turn]) else 1, finished)  # NS-1

    def _thrown(self, state: State, face: int, events: Events) -> State:
        if face == ENTERS or state.tries == 1:
            return State(state.pieces, state.turn, state.turns, face, 1, state.finished)
        return state._replace(tries=one_try_fewer(state.tries, self.actor(state), events))

    def _events_of(self, state: State, chain: list[Shift]) -> Iterator[Event]:
        mover = self.actor(state)
        for link, (seat, origin, target) in enumerate(chain):
            way = self.ways[seat]
            piece = Piece(self.seats[seat], way[origin])
            if link:
                yield (PushedOn if seat == state.turn else PushedBack)(mover, piece, (way[target],))
            else:
                end = way[target + state.pieces[seat].count(self.goal) * (target == self.goal)]
                path, out = (*way[origin + 1 : target], end), {*state.pieces[seat]} - {WAITING, self.goal}
                line = tuple(way[step] for step in sorted(out, reverse=True))
                yield Moved(mover, piece, path, "hop" if origin else "fly", line=line)

    # Legal moves, and why the others are not

    def chain(self, state: State, origin: int) -> list[Shift] | Refusal:
        """A piece's move and then every push that it causes, or why it cannot move."""
        turn, face = state.turn, state.throw
        if origin == WAITING:  # NS-2
            return [Shift(turn, WAITING, START)] if face == ENTERS else refusals.NEEDS_WHITE
        if origin == self.goal:
            return refusals.STAYS_IN_GOAL
        target = self.track.ahead[face][origin]  # NS-3
        if target != NOWHERE:
            return self._pushes(state.pieces, Shift(turn, origin, target), face) or refusals.NO_ROOM
        if self.any_colour or colour_of(face) == self.seats[turn]:  # NS-6
            return [Shift(turn, origin, self.goal)]
        return refusals.needs_own_colour(self.seats[turn])

    def chain_of(self, state: State, action: str) -> list[Shift]:
        chain = self.chain(state, self._steps[action.removeprefix("move ")])
        assert not isinstance(chain, Refusal)
        return chain

    def _pushes(self, pieces: Pieces, move: Shift, face: int) -> list[Shift]:
        """NS-4. The chain is empty where a piece would be pushed off the end (NS-5)."""
        holders = {step: seat for seat, own in enumerate(pieces) for step in own if START < step < self.goal}
        holders.pop(move.origin, None)
        chain, (seat, _, step) = [move], move
        while step in holders:
            seat, holders[step] = holders[step], seat
            target = (self.track.ahead if seat == move.seat else self.track.behind)[face][step]
            if target == NOWHERE:
                return []
            chain.append(Shift(seat, step, target))
            step = target
        return chain

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        origin = self.step_of(piece.owner, piece.field)
        reason = self.chain(state, origin)
        if not isinstance(reason, Refusal):
            return None
        target = START if origin == WAITING else self.track.ahead[state.throw][origin]
        return reason if target == NOWHERE else reason.at(self.ways[state.turn][target])

    def _why_lost(self, state: State) -> Refusal:
        """The reason of the leading piece that is not yet in the goal."""
        reason = self.chain(state, max(step for step in state.pieces[state.turn] if step != self.goal))
        assert isinstance(reason, Refusal)
        return reason

    # Notation

    def position(self, state: State) -> Position:
        return {seat: [self._names[step] for step in state.pieces[n]] for n, seat in enumerate(self.seats)}

    def step_of(self, owner: str, field_id: str) -> int:
        return self._steps[self.field_name(owner, field_id)]

    def field_name(self, owner: str, field_id: str) -> str:
        kind = self.board[field_id].kind if field_id in self.board else "track"
        return field_id if kind == "track" else kind

    def field_id(self, owner: str, name: str) -> str:
        return self.ways[self.seats.index(owner)][self._steps[name]] if name in self._steps else name

    def pieces_in(self, position: Position) -> list[Piece]:
        """The notation has one "goal", but on the board each piece in it takes a field of its own."""
        pieces, arrived = [], Counter[str]()
        for piece in super().pieces_in(position):
            way = self.places(piece)
            if piece.field == way[self.goal]:
                piece = piece._replace(field=way[self.goal + arrived[piece.owner] % PIECES])
                arrived[piece.owner] += 1
            pieces.append(piece)
        return pieces

    def places(self, piece: Piece) -> Sequence[str]:
        return self.ways[self.seats.index(piece.owner)]

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        self.check_pieces(position, PIECES, alone_on=("track",))
        pieces = tuple(tuple(sorted(self._steps[name] for name in position[s])) for s in self.seats)
        home = [seat for seat, own in enumerate(pieces) if own[0] == self.goal]
        return self._begin_turn(pieces, *self.resume(home, turn, ongoing))

    def after_overruling(
        self, state: State, position: Position, piece: Piece, target: str
    ) -> tuple[Position, bool]:
        """The pushes follow as usual. Where they cannot, the two pieces change places."""
        seat = self.seats.index(piece.owner)
        move = Shift(seat, self.step_of(piece.owner, piece.field), self.step_of(piece.owner, target))
        colour = self.track.colour_at(move.target)
        if colour is None:
            return position, False
        chain = self._pushes(state.pieces, move, face_of(colour))
        if not chain:
            holder = next(each for each, own in enumerate(state.pieces) if move.target in own)
            chain = [move, Shift(holder, move.target, move.origin)]
        return self.position(state._replace(pieces=shifted(state.pieces, chain))), False


def shifted(pieces: Pieces, chain: Sequence[Shift]) -> Pieces:
    moved = list(pieces)
    for seat, origin, target in chain:
        moved[seat] = with_move(moved[seat], origin, target)
    return tuple(moved)
