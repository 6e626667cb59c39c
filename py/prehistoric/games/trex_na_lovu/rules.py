"""The rules of T-Rex na lovu (TL)."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from prehistoric.core.boardgame import CANNOT_SHARE, OVERRULED, Attempt, BoardGame
from prehistoric.core.chance import TWO_DICE, Throw, faces_of
from prehistoric.core.colours import HUNTER, PLAYER_COLOURS
from prehistoric.core.events import Event, Events, LostThrow, Moved, Piece, ThrowsAgain
from prehistoric.core.fault import N_, Fault, Illegal, Refusal
from prehistoric.core.game import NOT_NOW, PASS, THROW_FIRST, Outcome
from prehistoric.core.position import Position
from prehistoric.core.setup import Setup
from prehistoric.core.tuples import with_item
from prehistoric.games.trex_na_lovu import refusals, roles
from prehistoric.games.trex_na_lovu.events import Bounced, Caught, HuntEnded, Hunts, Ran, Sheltered, Stayed
from prehistoric.games.trex_na_lovu.jungle import CAUGHT, HOME, Loop, Network, Run, Walks
from prehistoric.games.trex_na_lovu.roles import NEXT_HUNT, Casting, Record, Roles

RUN, STAY = "run", "stay"
EARLIER_WINNERS = "earlier-winners"
"""A correction's key for the series so far: the seats that won each hunt before this one."""


class State(NamedTuple):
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
    moving_rule = "TL-2"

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
            return self._begin(roles.cast(self.seats, hunter))
        return self._begin(self.seats, Casting.among(len(self.seats)))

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
                begun = self._begin(roles.cast(self.seats, casting.roll_off.turn))
                return self.arrange(self.position(begun) | self.position(state), self.actor(begun), begun)
            return state._replace(casting=casting, turn=casting.roll_off.turn)
        if action == NEXT_HUNT:
            if events is not None:
                events.append(Hunts(self.seats[roles.first_prey(state.roles)]))
            return self._begin(roles.passed_on(state.roles))._replace(turns=state.turns, record=state.results)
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

    def movers(self, state: State) -> Collection[str]:
        return (state.roles[state.turn],)

    def keeps_throws(self, state: State) -> bool:
        return state.casting is None

    # A turn

    def _begin(self, cast: Roles, casting: Casting | None = None) -> State:
        fields = tuple(self.loops[role].start if role in self.loops else self.network.centre for role in cast)
        return State(cast, fields, 0 if casting else roles.first_prey(cast), casting=casting)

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
        moved = _with_field(state, state.turn, end)
        if events is not None:
            events += self._events_of(state, run, end)
        if not roles.is_double(state.throw) or state.bonus or run.back or end == HOME:  # TL-3
            return self._end_turn(moved, events)
        if events is not None:
            events.append(ThrowsAgain(self.actor(state)))
        return moved._replace(throw=(), bonus=True)

    def _events_of(self, state: State, run: Run, end: str) -> Iterator[Event]:
        seat, piece = self.actor(state), _piece(state, state.turn)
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

    def _hunted(self, state: State, action: str, events: Events) -> State:
        seat, hunter, end = self.actor(state), _piece(state, state.turn), self.target(state, action)
        moved, victim = _with_field(state, state.turn, end), self.victim(state, end)
        if events is not None:
            way = self.reach(hunter.field, state.throw).get(end)
            standing = LostThrow(seat, refusals.NO_WAY) if action == PASS else Stayed(seat)
            events.append(Moved(seat, hunter, way) if way else standing)
            if victim is not None:
                events.append(Caught(self.seats[victim], _piece(state, victim), (CAUGHT,)))
        return self._end_turn(moved if victim is None else _with_field(moved, victim, CAUGHT), events)

    # Tries

    def move_of(self, state: State, action: str) -> Moved | None:
        """A run counts as one move, bounce and all."""
        if action != RUN:
            return super().move_of(state, action)
        on, back, skips = self.run_of(state)
        return Ran(self.actor(state), _piece(state, state.turn), on + back, skips=skips, back=len(back))

    def action_for(self, state: State, attempt: Attempt) -> str | None:
        actor = _piece(state, state.turn)
        if attempt == Attempt(actor, actor.field) and STAY in self.actions(state):
            return STAY
        return super().action_for(state, attempt)

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        if piece.field in (HOME, CAUGHT):
            return refusals.OFF_THE_BOARD
        if not state.throw:
            return NOT_NOW
        return (
            refusals.NO_WAY
            if state.hunting and not any(self.reach(piece.field, state.throw).values())
            else None
        )

    def refusal(self, state: State, attempt: str) -> Refusal:
        refusal = super().refusal(state, attempt)
        return refusals.OUT_OF_REACH if state.hunting and refusal.rule == self.moving_rule else refusal

    def after_overruling(
        self, state: State, position: Position, piece: Piece, target: str
    ) -> tuple[Position, bool]:
        """The hunter catches whoever is there. Prey go home from their start, or on from a taken field."""
        if piece.owner == HUNTER:
            victim = self.victim(state, target)
            return (position if victim is None else {**position, state.roles[victim]: CAUGHT}), False
        loop, others = self.loops[piece.owner], {*state.fields} - {piece.field}
        if target == loop.start:
            target = HOME
        elif target in others and target in loop.steps:
            target = loop.end_of(loop.run(target, 1, others))
        again = roles.is_double(state.throw) and not state.bonus
        return {**position, piece.owner: target}, again

    # Notation

    def position(self, state: State) -> Position:
        pawns = {role: at for role, at in zip(state.roles, state.fields, strict=True) if role in self.loops}
        return {
            HUNTER: self.network.centre if state.casting else state.fields[state.roles.index(HUNTER)]
        } | pawns

    def field_id(self, owner: str, name: str) -> str:
        return name

    def field_name(self, owner: str, field_id: str) -> str:
        return field_id

    def places(self, piece: Piece) -> Sequence[str]:
        if piece.owner == HUNTER:
            return list(self.network.neighbours)
        return [*self.loops[piece.owner].fields, HOME, CAUGHT] if piece.owner in self.loops else ()

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        if ongoing and ongoing.casting and turn == self.actor(ongoing):
            return self._still_casting(position, ongoing)
        cast = ongoing.roles if ongoing and not ongoing.casting else roles.implied(self.seats, position, turn)
        if len(cast) < 2:
            raise Fault(N_("A hunt needs a hunter and at least one prey."))
        fields = self._checked(tuple(position[role] for role in cast))
        state = State(
            cast, fields, 0, ongoing.turns if ongoing else 0, record=self._record(position, ongoing)
        )
        first = self.first_from(turn, skipping=state.retired)
        bonus = ongoing is not None and ongoing.turn == first and (ongoing.bonus or OVERRULED in position)
        return state._replace(turn=first, bonus=bonus)

    def _still_casting(self, position: Position, ongoing: State) -> State:
        """Pawns can be put right during the throw for the hunter, but his piece is nobody's yet."""
        if position[HUNTER] != self.network.centre:
            raise Illegal(THROW_FIRST)
        fields = (position[role if role in self.loops else HUNTER] for role in ongoing.roles)
        return ongoing._replace(fields=self._checked(tuple(fields)))

    def _checked(self, fields: tuple[str, ...]) -> tuple[str, ...]:
        for field in fields:
            if not isinstance(field, str):
                raise TypeError(field)
            if field in self.board and fields.count(field) > 1:
                raise Fault(CANNOT_SHARE, field=field)
        return fields

    def _record(self, position: Position, ongoing: State | None) -> Record:
        if EARLIER_WINNERS not in position:
            return ongoing.record if ongoing else ()
        record = tuple(frozenset(map(self.seats.index, winners)) for winners in position[EARLIER_WINNERS])
        if len(record) >= self.hunts:
            raise Fault(N_("The score has more hunts than the series."))
        return record


def _piece(state: State, seat: int) -> Piece:
    return Piece(state.roles[seat], state.fields[seat])


def _with_field(state: State, seat: int, field: str) -> State:
    return state._replace(fields=with_item(state.fields, seat, field))
