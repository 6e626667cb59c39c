"""A hunt beside the printed board: who hunts, sums and doubles, the hunter's lengths, and the series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from prehistoric.core.chance import TWO_DICE, Throw, faces_of
from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Events, ThrowsAgain, emit
from prehistoric.core.game import Game, Outcome
from prehistoric.core.helper import Helper, HelperState, RealThrow
from prehistoric.games.trex_na_lovu import roles
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME
from prehistoric.games.trex_na_lovu.events import HuntEnded, Hunts, Reckoned
from prehistoric.games.trex_na_lovu.roles import NEXT_HUNT, Casting, Record, Roles
from prehistoric.games.trex_na_lovu.rules import Hunt, State

BOUNCED, NO_DOUBLE = "bounced", "no-double"


@dataclass(frozen=True, kw_only=True)
class HuntHelperState(HelperState):
    """What Helper knows of a hunt. The prey that are home have `finished`, and those caught are `out`."""

    roles: Roles
    casting: Casting | None = None
    unseen: bool = False
    """Whether real dice fell in this round of the throw for the hunter, so that people must name him."""
    bonus: bool = False
    last: Reckoned | None = None
    last_mover: int | None = None
    """Who threw last in this hunt, with the app's dice or with real ones."""
    record: Record = ()

    @property
    def running(self) -> list[int]:
        gone = {*self.finished, *self.out}
        return [seat for seat, role in enumerate(self.roles) if role != HUNTER and seat not in gone]

    @property
    def results(self) -> Record:
        return self.record if self.running else (*self.record, roles.hunt_winners(self.roles, self.finished))

    @property
    def asks_who_hunts(self) -> bool:
        return self.unseen and self.casting is not None and not self.casting.roll_off.totals


class HuntHelper(Helper[HuntHelperState]):
    """Helper for T-Rex na lovu."""

    rules_have_out = True

    @property
    def hunts(self) -> int:
        return roles.hunts_at(self.setup)

    def start(self) -> HuntHelperState:
        hunter = roles.agreed_hunter(self.setup)
        if hunter is None:
            return HuntHelperState(roles=self.seats, casting=Casting.among(len(self.seats)))
        return _begin(roles.cast(self.seats, hunter))

    def chance(self, state: HuntHelperState) -> Throw | None:
        return TWO_DICE if state.running and not state.asks_who_hunts else None

    def actions(self, state: HuntHelperState) -> Sequence[str]:
        return [*roles.offers(self.seats), NO_DOUBLE] if state.casting else (NEXT_HUNT,)

    def asides(self, state: HuntHelperState) -> Sequence[str]:
        points = (f"point {hunt} {seat}" for hunt in range(len(state.record)) for seat in self.seats)
        offers = roles.offers(self.seats) if state.casting else ()
        return [*super().asides(state), *points, *offers, *([BOUNCED] if state.bonus else [])]

    def outcome(self, state: HuntHelperState) -> Outcome | None:
        if len(state.results) < self.hunts:
            return None
        return Outcome(roles.leaders(state.results, self.seats))

    def walkover(self, state: HuntHelperState) -> None:
        """The last prey still has the hunter to run from (TL-6)."""

    def contenders(self, state: HuntHelperState) -> list[int]:
        """Points count first. Among the leaders, a prey at home is ahead, and one that is caught behind."""
        leaders = [self.seats.index(seat) for seat in roles.leaders(state.results, self.seats)]
        if not state.running:
            return leaders
        home = [seat for seat in leaders if seat in state.finished]
        return home or [seat for seat in leaders if seat not in state.out] or leaders

    def apply(self, state: HuntHelperState, action: str, events: Events = None) -> HuntHelperState:
        verb, *subject = action.split()
        if state.casting and verb in ("winner", "out", "turn"):
            # Whoever is marked before the hunter is known must be running.
            state = _begin(roles.cast(self.seats, (self.seats.index(subject[0]) - 1) % len(self.seats)))
        after = super().apply(state, action, events)
        if events is not None and state.running and not after.running and self.hunts > 1:
            events.append(HuntEnded(self.actor(state), roles.leaders(after.results[-1:], self.seats)))
        return after

    def follow(self, state: HuntHelperState, action: str, events: Events) -> HuntHelperState:
        if state.casting:
            return self._cast(state, state.casting, action, events)
        match action.split():
            case ["next-hunt"]:
                emit(events, Hunts, self.seats[roles.first_prey(state.roles)])
                return replace(_begin(roles.passed_on(state.roles)), turns=state.turns, record=state.results)
            case ["point", hunt, seat]:
                record = roles.with_point_toggled(state.record, int(hunt), self.seats.index(seat))
                return replace(state, record=record)
            case ["bounced"]:
                return self.end_turn(state)
        return self._thrown(state, faces_of(action), events)

    def _thrown(self, state: HuntHelperState, faces: tuple[int, ...], events: Events) -> HuntHelperState:
        last = Reckoned(self.actor(state), faces, state.roles[state.turn] == HUNTER)
        again = roles.is_double(faces) and not last.hunting and not state.bonus  # TL-3
        if events is not None:
            events += [last, ThrowsAgain(last.seat)] if again else [last]
        return replace(
            state if again else self.end_turn(state), bonus=again, last=last, last_mover=state.turn
        )

    def _cast(self, state: HuntHelperState, casting: Casting, action: str, events: Events) -> HuntHelperState:
        if action == NO_DOUBLE:
            return self.start()
        if state.unseen and action.startswith("throw"):
            return _unseen(state, casting, faces_of(action))
        casting = roles.after_casting(casting, self.seats, action, events)
        if casting.roll_off.decided:
            return _begin(roles.cast(self.seats, casting.roll_off.turn))
        return replace(state, casting=casting, turn=casting.roll_off.turn)

    def real_throw(self, state: HuntHelperState) -> RealThrow:
        """Only people know of a prey's double."""
        return "throw" if state.casting or state.roles[state.turn] == HUNTER else "turn"

    def thrown_by_hand(self, state: HuntHelperState, events: Events) -> HuntHelperState:
        if state.casting:
            return _unseen(state, state.casting, ())
        return replace(self.end_turn(state), last=None, last_mover=state.turn)

    def begin_turn(self, state: HuntHelperState) -> HuntHelperState:
        return replace(state, bonus=False)

    def finish(self, state: HuntHelperState, seat: int, events: Events) -> HuntHelperState:
        """The hunter wins by catching all who still run (TL-6)."""
        if state.roles[seat] == HUNTER:
            return reduce(lambda now, prey: self.eliminate(now, prey, None), state.running, state)
        return super().finish(state, seat, events)

    def eliminate(self, state: HuntHelperState, seat: int, events: Events) -> HuntHelperState:
        """Without a hunter, all who still run get home."""
        if state.roles[seat] == HUNTER:
            return reduce(lambda now, prey: self.finish(now, prey, None), state.running, state)
        return super().eliminate(state, seat, events)

    def take_over(self, game: Game[Any], state: Any) -> HuntHelperState:
        notes = HuntHelperState(
            turn=state.turn,
            turns=state.turns,
            finished=tuple(state.home),
            out=frozenset(seat for seat, field in enumerate(state.fields) if field == CAUGHT),
            roles=state.roles,
            casting=state.casting,
            bonus=state.bonus,
            record=state.record,
        )
        return self.with_throw(notes, *state.throw)

    def hand_over(self, state: HuntHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, Hunt)
        if state.casting:
            casting = Casting.among(len(self.seats)) if state.unseen else state.casting
            return game.begin(state.roles, casting)._replace(turn=casting.roll_off.turn)
        gone = dict.fromkeys(state.finished, HOME) | dict.fromkeys(state.out, CAUGHT)
        same_hunt = (last.roles, len(last.record)) == (state.roles, len(state.record))
        known = last if same_hunt and gone.keys() >= {*last.retired} else game.begin(state.roles)
        fields = tuple(gone.get(seat, field) for seat, field in enumerate(known.fields))
        return State(state.roles, fields, state.turn, state.turns, bonus=state.bonus, record=state.record)


def _begin(cast: Roles) -> HuntHelperState:
    return HuntHelperState(roles=cast, turn=roles.first_prey(cast))


def _unseen(state: HuntHelperState, casting: Casting, faces: tuple[int, ...]) -> HuntHelperState:
    """The round goes on, but the app cannot decide it."""
    after = casting.after(faces)
    if not after.roll_off.totals:
        after = after._replace(roll_off=casting.roll_off._replace(totals=()))
    return replace(state, casting=after, turn=after.roll_off.turn, unseen=True)
