"""The rules of Noční souboj (NS)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import COLOUR_DIE, Throw, faces_of
from prehistoric.core.colours import WHITE, colour_of, face_of
from prehistoric.core.events import Event, Events, LostThrow, Moved, Piece
from prehistoric.core.family import is_short
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.race import Race
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.core.tuples import with_move
from prehistoric.games.nocni_souboj import HEAD_START, refusals
from prehistoric.games.nocni_souboj.board_tables import NOWHERE, PIECES, START, WAITING, Track
from prehistoric.games.nocni_souboj.events import PushedBack, PushedOn

ENTERS = face_of(WHITE)
SHORT_SET = 2
Pieces: TypeAlias = tuple[tuple[int, ...], ...]


class Shift(NamedTuple):
    """One link of a chain: a seat's piece goes from one step to another."""

    seat: int
    origin: int
    target: int


class State(NamedTuple):
    """A game of Noční souboj at one moment."""

    pieces: Pieces
    """For each seat, its pieces' steps, in order."""
    turn: int
    turns: int
    throw: int
    """What is to be played, or 0 before the throw."""
    tries: int
    finished: tuple[int, ...]


class NightDuel(Race[State]):
    """The rules of Noční souboj."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.track = Track(self.board)
        self.goal = self.track.goal
        self.count = SHORT_SET if is_short(self.options) else PIECES
        self.ways = [self.track.way_of(seat) for seat in self.seats]
        self.any_colour = self.options["goal"] == "any-colour"
        self.names = ["waiting", "start", *self.track.fields, "goal"]
        self.steps = {name: step for step, name in enumerate(self.names)}
        self._step_at = {field: min(step, self.goal) for way in self.ways for step, field in enumerate(way)}

    def start(self) -> State:
        place, free = START if is_short(self.options) else WAITING, [*self.track.steps]
        pieces = []
        for seat in self.seats:
            # A second little player takes the field behind the first.
            ahead = [step for step in free if step <= START + self.setup.help_for(seat).get(HEAD_START, 0)]
            leader = free.pop(free.index(ahead[-1])) if ahead else place
            pieces.append((*[place] * (self.count - 1), leader))
        return self.begin_turn(tuple(pieces), self.first, 0, ())

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else COLOUR_DIE

    def actions(self, state: State) -> Sequence[str]:
        origins = dict.fromkeys(state.pieces[state.turn])
        movable = (step for step in origins if not isinstance(self.chain(state, step), Refusal))
        return [f"move {self.names[step]}" for step in movable] or (PASS,)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self._thrown(state, faces_of(action)[0], events)
        if action != PASS:
            way, move = self.ways[state.turn], self.chain_of(state, action)[0]
            return self.land(state, Piece(self.actor(state), way[move.origin]), way[move.target], events)
        if events is not None:
            events.append(LostThrow(self.actor(state), self.why_lost(state)))
        return self.begin_turn(state.pieces, *self.next_turn(state, state.finished), state.finished)

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        chain = self.pushes(state.pieces, self.shift_of(piece, target))
        pieces = shifted(state.pieces, chain)
        if events is not None:
            events += self._events_of(state, chain)
        finished = self.finished_with(state.finished, self.home(pieces), events)  # NS-7
        return self.begin_turn(pieces, *self.next_turn(state, finished), finished)

    def home(self, pieces: Pieces) -> list[int]:
        return [seat for seat, own in enumerate(pieces) if own[0] == self.goal]

    def shift_of(self, piece: Piece, target: str) -> Shift:
        seat = self.seats.index(piece.owner)
        return Shift(seat, self._step_at[piece.field], self._step_at[target])

    # A turn

    def nobody_out(self, own: Sequence[int]) -> bool:
        return all(step in (WAITING, self.goal) for step in own)

    def begin_turn(self, pieces: Pieces, turn: int, turns: int, finished: tuple[int, ...]) -> State:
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

    # Legal moves

    def chain(self, state: State, origin: int) -> list[Shift] | Refusal:
        """A piece's move and then every push that it causes, or why it cannot move."""
        turn, face = state.turn, state.throw
        if origin == WAITING:  # NS-2
            return [Shift(turn, WAITING, START)] if face == ENTERS else refusals.NEEDS_WHITE
        if origin == self.goal:
            return refusals.STAYS_IN_GOAL
        target = self.track.ahead[face][origin]  # NS-3
        if target != NOWHERE:
            return self.pushes(state.pieces, Shift(turn, origin, target)) or refusals.NO_ROOM
        if self.any_colour or colour_of(face) == self.seats[turn]:  # NS-6
            return [Shift(turn, origin, self.goal)]
        return refusals.needs_own_colour(self.seats[turn])

    def chain_of(self, state: State, action: str) -> list[Shift]:
        chain = self.chain(state, self.steps[action.removeprefix("move ")])
        assert not isinstance(chain, Refusal)
        return chain

    def pushes(self, pieces: Pieces, move: Shift) -> list[Shift]:
        """NS-4. The chain is empty where a piece would be pushed off the end (NS-5)."""
        holders = {step: seat for seat, own in enumerate(pieces) for step in own if START < step < self.goal}
        holders.pop(move.origin, None)
        chain, (seat, _, step) = [move], move
        while step in holders:
            seat, holders[step] = holders[step], seat
            face = face_of(str(self.track.colour_at(step)))
            target = (self.track.ahead if seat == move.seat else self.track.behind)[face][step]
            if target == NOWHERE:
                return []
            chain.append(Shift(seat, step, target))
            step = target
        return chain


def shifted(pieces: Pieces, chain: Sequence[Shift]) -> Pieces:
    moved = list(pieces)
    for seat, origin, target in chain:
        moved[seat] = with_move(moved[seat], origin, target)
    return tuple(moved)
