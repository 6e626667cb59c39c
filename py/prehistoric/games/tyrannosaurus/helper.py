"""Tyrannosaurus Rex beside the printed board: three dice, fights, and who is in the den.

Besides throwing, people can say "fight blue", "caught red" and "freed red" at any time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from prehistoric.core.chance import SIX, Throw, faces_of
from prehistoric.core.events import Event, Events, Starts
from prehistoric.core.game import Game
from prehistoric.core.helper import Helper, HelperState
from prehistoric.core.rolloff import RollOff
from prehistoric.games.tyrannosaurus.canyon import HERD
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus
from prehistoric.games.tyrannosaurus.state import THREE_DICE, TWO_DICE, Attacked, Fought, attacker_wins

FIGHT, CAUGHT, FREED, STARTS = "fight", "caught", "freed", "starts"


@dataclass(frozen=True)
class Planned(Event):
    """What a throw asks of its player. Real dice leave no `faces`."""

    faces: tuple[int, ...] = ()
    may_free: bool = False


class Bout(NamedTuple):
    """`throws` has the attacker's faces, then the defender's; none where real dice were thrown."""

    attacker: int
    defender: int
    throws: tuple[tuple[int, ...], ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.throws) == 2


@dataclass(frozen=True, kw_only=True)
class Turn(HelperState):
    """A throw passes the turn on at once. `plan` and `bout` stay on view while people move the pieces."""

    den: tuple[int, ...]
    plan: Planned | None = None
    bout: Bout | None = None
    roll_off: RollOff | None = None
    asks_who_starts: bool = False


class TyrannosaurusHelper(Helper[Turn]):
    def start(self) -> Turn:
        roll_off = None if self.setup.first else RollOff.among(len(self.seats))
        return Turn(turn=self.first, den=(0,) * len(self.seats), roll_off=roll_off)

    def chance(self, state: Turn) -> Throw | None:
        if state.asks_who_starts:
            return None
        return TWO_DICE if state.bout and len(state.bout.throws) == 1 else THREE_DICE

    def actor(self, state: Turn) -> str:
        bout = state.bout
        if bout and not bout.is_over:
            return self.seats[bout.defender if bout.throws else bout.attacker]
        return self.seats[state.turn]

    def actions(self, state: Turn) -> Sequence[str]:
        return [f"{STARTS} {self.seats[seat]}" for seat in self.racing(state)]

    def racing(self, state: Turn) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in (*state.finished, *state.out)]

    def asides(self, state: Turn) -> Sequence[str]:
        asides = list(super().asides(state))
        for index in self.racing(state):
            seat, caught = self.seats[index], state.den[index]
            asides += [f"{CAUGHT} {seat}"] * (caught < HERD) + [f"{FREED} {seat}"] * (caught > 0)
            if state.plan and not state.bout and seat != state.plan.seat:  # A fight ends the turn (TY-7).
                asides.append(f"{FIGHT} {seat}")
        return asides

    def follow(self, state: Turn, action: str, events: Events) -> Turn:
        verb, _, seat = action.partition(" ")
        if verb in (CAUGHT, FREED):
            change = 1 if verb == CAUGHT else -1
            den = (count + change * (each == seat) for each, count in zip(self.seats, state.den, strict=True))
            return replace(state, den=tuple(den))
        if verb == FIGHT and state.plan:
            if events is not None:
                events.append(Attacked(state.plan.seat, seat))
            return replace(state, bout=Bout(self.seats.index(state.plan.seat), self.seats.index(seat)))
        if verb == STARTS:
            return self._rolled_off(state, RollOff((self.seats.index(seat),)), events)
        if state.roll_off:
            return self._rolled_off(state, state.roll_off.after(sum(faces_of(action))), events)
        return self._thrown(state, faces_of(action), events)

    def thrown_by_hand(self, state: Turn, events: Events) -> Turn:
        return replace(state, asks_who_starts=True) if state.roll_off else self._thrown(state, (), events)

    def begin_turn(self, state: Turn) -> Turn:
        return replace(state, plan=None, bout=None, roll_off=None, asks_who_starts=False)

    def take_over(self, game: Game[Any], state: Any) -> Turn:
        assert isinstance(game, Tyrannosaurus)
        den = tuple(herd.count(game.den) for herd in state.herds)
        return replace(super().take_over(game, state), den=den, roll_off=state.roll_off)

    def _thrown(self, state: Turn, faces: tuple[int, ...], events: Events) -> Turn:
        if state.bout and not state.bout.is_over:
            return self._fought(state, state.bout._replace(throws=(*state.bout.throws, faces)), events)
        plan = Planned(self.actor(state), faces, state.den[state.turn] > 0 and SIX in faces[1:])  # TY-6
        if events is not None:
            events.append(plan)
        return replace(self.end_turn(state), plan=plan)

    def _fought(self, state: Turn, bout: Bout, events: Events) -> Turn:
        if bout.is_over and all(bout.throws) and events is not None:
            attack, defence = bout.throws
            winner = bout.attacker if attacker_wins(attack, defence) else bout.defender
            events.append(Fought(self.seats[winner], sum(attack), sum(defence)))
        return replace(state, bout=bout)

    def _rolled_off(self, state: Turn, roll_off: RollOff, events: Events) -> Turn:
        """TY-1."""
        if not roll_off.decided:
            return replace(state, turn=roll_off.turn, roll_off=roll_off)
        if events is not None:
            events.append(Starts(self.seats[roll_off.turn]))
        return self.begin_turn(replace(state, turn=roll_off.turn))
