"""The rules of T-Rex na lovu (TL)."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import TWO_DICE, Throw, faces_of
from prehistoric.core.colours import HUNTER, PLAYER_COLOURS
from prehistoric.core.events import Event, Events, LostThrow, Moved, Piece, ThrowsAgain, emit
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.setup import Setup
from prehistoric.core.tuples import with_item
from prehistoric.games.trex_na_lovu import refusals, roles
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME, Loop, Network, Run, Walks
from prehistoric.games.trex_na_lovu.events import Bounced, Caught, HuntEnded, Hunts, Ran, Sheltered, Stayed
from prehistoric.games.trex_na_lovu.roles import NEXT_HUNT, Casting, Record, Roles

RUN, STAY = "run", "stay"


class State(NamedTuple):
    """A game of T-Rex na lovu at one moment."""

    roles: Roles
    """While the hunter is thrown for, these are only the seats' own colours."""
    fields: tuple[str, ...]
    """Where each seat's piece stands: on a field, `HOME` or `CAUGHT`."""
    turn: int
    turns: int = 0
    throw: tuple[int, ...] = ()
    bonus: bool = False
    """Whether this throw is the one that a double earned."""
    record: Record = ()
    """The hunts before this one."""
    casting: Casting | None = None

    def piece(self, seat: int) -> Piece:
        return Piece(self.roles[seat], self.fields[seat])

    @property
    def hunting(self) -> bool:
        return self.roles[self.turn] == HUNTER

    @property
    def retired(self) -> list[int]:
        return [seat for seat, field in enumerate(self.fields) if field in (HOME, CAUGHT)]

    @property
    def over(self) -> bool:
        """Whether this hunt has no prey left (TL-6)."""
        return (
            self.fields.count(HOME) + self.fields.count(CAUGHT) == len(self.fields) - 1 and not self.casting
        )

    @property
    def home(self) -> list[int]:
        return [seat for seat, field in enumerate(self.fields) if field == HOME]

    @property
    def results(self) -> Record:
        """The winners of every finished hunt."""
        return (*self.record, roles.hunt_winners(self.roles, self.home)) if self.over else self.record


class Hunt(BoardGame[State]):
    """The rules of T-Rex na lovu."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.network = Network(self.board)
        self.hunts = roles.hunts_at(setup)
        pawns = {*self.seats, *roles.cast(self.seats, roles.agreed_hunter(setup) or 0)}
        self.loops = {colour: Loop(self.board, colour) for colour in PLAYER_COLOURS if colour in pawns}
        self.reach = cache(self._reach)

    def start(self) -> State:
        hunter = roles.agreed_hunter(self.setup)
        if hunter is not None:
            return self.begin(roles.cast(self.seats, hunter))
        return self.begin(self.seats, Casting.among(len(self.seats)))

    def chance(self, state: State) -> Throw | None:
        return None if state.throw or state.over else TWO_DICE

    def actions(self, state: State) -> Sequence[str]:
        if not state.throw:
            return (NEXT_HUNT,)
        if not state.hunting:
            return (RUN,)
        walks = self.reach(state.fields[state.turn], state.throw)
        return [f"hunt {end}" if way else STAY for end, way in walks.items()] or (PASS,)

    def asides(self, state: State) -> Sequence[str]:
        """People may agree on the hunter instead of throwing."""
        return roles.offers(self.seats) if state.casting else ()

    def waits(self, state: State) -> bool:
        return state.over

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if state.casting:
            casting = roles.after_casting(state.casting, self.seats, action, events)
            if casting.roll_off.decided:
                return self._cast(state, casting.roll_off.turn)
            return state._replace(casting=casting, turn=casting.roll_off.turn)
        if action == NEXT_HUNT:
            emit(events, Hunts, self.seats[roles.first_prey(state.roles)])
            return self.begin(roles.passed_on(state.roles))._replace(turns=state.turns, record=state.results)
        if not state.throw:
            return state._replace(throw=faces_of(action))
        return self._hunted(state, action, events) if state.hunting else self._ran(state, events)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over or len(state.record) + 1 < self.hunts:
            return None
        return Outcome(roles.leaders(state.results, self.seats))

    def retired(self, state: State) -> list[str]:
        last_hunt = len(state.record) + 1 == self.hunts
        return [self.seats[seat] for seat in state.retired] if last_hunt else []

    # A turn

    def begin(self, cast: Roles, casting: Casting | None = None) -> State:
        fields = tuple(self.loops[role].start if role in self.loops else self.network.centre for role in cast)
        return State(cast, fields, 0 if casting else roles.first_prey(cast), casting=casting)

    def _cast(self, state: State, hunter: int) -> State:
        """A pawn that people have moved during the throw for the hunter stays where it is."""
        begun, moved = (
            self.begin(roles.cast(self.seats, hunter)),
            dict(zip(state.roles, state.fields, strict=True)),
        )
        pawns = zip(begun.roles, begun.fields, strict=True)
        begun = begun._replace(fields=tuple(moved.get(role, start) for role, start in pawns))
        return begun._replace(turn=self.first_from(self.actor(begun), skipping=begun.retired))

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        fields = with_item(state.fields, state.roles.index(piece.owner), target)
        if piece.owner == HUNTER and (victim := self.victim(state, target)) is not None:  # TL-4
            emit(events, Caught, self.seats[victim], state.piece(victim), (CAUGHT,))
            fields = with_item(fields, victim, CAUGHT)
        moved = state._replace(fields=fields)
        runs_on = not state.hunting and piece.owner != HUNTER and state.turn not in moved.retired
        if not (runs_on and roles.is_double(state.throw)) or state.bonus:  # TL-3
            return self._end_turn(moved, events)
        emit(events, ThrowsAgain, self.actor(state))
        return moved._replace(throw=(), bonus=True)

    def _end_turn(self, state: State, events: Events) -> State:
        turn, turns = self.next_turn(state, state.retired)
        if events is not None and state.over and self.hunts > 1:
            events.append(HuntEnded(self.actor(state), roles.leaders(state.results[-1:], self.seats)))
        return State(state.roles, state.fields, turn, turns, record=state.record)

    def run_of(self, state: State) -> Run:
        origin = state.fields[state.turn]
        return self.loops[state.roles[state.turn]].run(origin, sum(state.throw), {*state.fields} - {origin})

    def _ran(self, state: State, events: Events) -> State:
        run = self.run_of(state)
        end = self.loops[state.roles[state.turn]].end_of(run)
        if events is not None:
            events += self._events_of(state, run, end)
        if run.back:  # A bounce forfeits the throw that a double earns (TL-5).
            state = state._replace(bonus=True)
        return self.land(state, state.piece(state.turn), end, events)

    def _hunted(self, state: State, action: str, events: Events) -> State:
        seat, hunter, end = self.actor(state), state.piece(state.turn), self.target(state, action)
        if events is not None:
            way = self.reach(hunter.field, state.throw).get(end)
            standing = LostThrow(seat, refusals.NO_WAY) if action == PASS else Stayed(seat)
            events.append(Moved(seat, hunter, way) if way else standing)
        return self.land(state, hunter, end, events)

    def _events_of(self, state: State, run: Run, end: str) -> Iterator[Event]:
        seat, piece = self.actor(state), state.piece(state.turn)
        at_start = piece._replace(field=run.on[-1])
        yield Ran(seat, piece, run.on, skips=run.skips)
        if run.back:
            yield Bounced(seat, at_start, run.back, back=len(run.back))
        if end == HOME:
            yield Sheltered(seat, at_start, (HOME,), "fly")

    def _reach(self, origin: str, faces: tuple[int, ...]) -> Walks:
        """Every field where the hunter may end, each with the shortest allowed way to it (TL-4)."""
        walks: Walks = {}
        for length in roles.lengths(faces):
            walks |= {end: way for end, way in self.network.walks(origin)[length].items() if end not in walks}
        return walks

    def target(self, state: State, action: str) -> str:
        """Where one of the hunter's actions leaves him."""
        return state.fields[state.turn] if action in (STAY, PASS) else action.removeprefix("hunt ")

    def victim(self, state: State, field: str) -> int | None:
        """The seat whose prey the hunter would catch on this field."""
        return next(
            (n for n, at in enumerate(state.fields) if at == field and state.roles[n] != HUNTER), None
        )
