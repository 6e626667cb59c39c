"""Tyrannosaurus Rex beside the printed board: three dice, fights, and who is in the den.

Besides throwing, people can say "fight blue", "caught red" and "freed red" at any time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from prehistoric.core.chance import SIX, TWO_DICE, Throw, faces_of
from prehistoric.core.events import Events, emit
from prehistoric.core.fault import Illegal
from prehistoric.core.game import Game
from prehistoric.core.helper import FINISH_THE_TURN
from prehistoric.core.opening import OpeningHelper, OpeningState
from prehistoric.core.rolloff import RollOff
from prehistoric.core.tuples import with_item
from prehistoric.games.tyrannosaurus.board_tables import Course
from prehistoric.games.tyrannosaurus.events import Attacked, Fought, Planned
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus, herd_with
from prehistoric.games.tyrannosaurus.state import THREE_DICE, State, attacker_wins, herds_after

FIGHT, CAUGHT, FREED = "fight", "caught", "freed"


class Bout(NamedTuple):
    """A fight as Helper shows it.

    `throws` has the attacker's faces, then the defender's; none where real dice were thrown.
    """

    attacker: int
    defender: int
    throws: tuple[tuple[int, ...], ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.throws) == 2


@dataclass(frozen=True, kw_only=True)
class TyrannosaurusHelperState(OpeningState):
    """What Helper knows of a game of Tyrannosaurus Rex.

    A throw passes the turn on at once. `plan` and `bout` stay on view while people move the pieces.
    """

    den: tuple[int, ...]
    plan: Planned | None = None
    bout: Bout | None = None


class TyrannosaurusHelper(OpeningHelper[TyrannosaurusHelperState]):
    """Helper for Tyrannosaurus Rex."""

    def start(self) -> TyrannosaurusHelperState:
        return TyrannosaurusHelperState(
            turn=self.first, den=(0,) * len(self.seats), roll_off=RollOff.unless_agreed(self.setup)
        )

    def dice(self, state: TyrannosaurusHelperState) -> Throw:
        return TWO_DICE if state.bout and len(state.bout.throws) == 1 else THREE_DICE

    def actor(self, state: TyrannosaurusHelperState) -> str:
        bout = state.bout
        if bout and not bout.is_over:
            return self.seats[bout.defender if bout.throws else bout.attacker]
        return self.seats[state.turn]

    def mid_move(self, state: TyrannosaurusHelperState) -> bool:
        return state.bout is not None and not state.bout.is_over

    def asides(self, state: TyrannosaurusHelperState) -> Sequence[str]:
        asides, herd = list(super().asides(state)), herd_with(self.options)
        for index in self.racing(state):
            seat, caught = self.seats[index], state.den[index]
            asides += [f"{CAUGHT} {seat}"] * (caught < herd) + [f"{FREED} {seat}"] * (caught > 0)
            if state.plan and not state.bout and seat != state.plan.seat:  # A fight ends the turn (TY-7).
                asides.append(f"{FIGHT} {seat}")
        return asides

    def follow(
        self, state: TyrannosaurusHelperState, action: str, events: Events
    ) -> TyrannosaurusHelperState:
        verb, _, seat = action.partition(" ")
        if verb in (CAUGHT, FREED):
            index, change = self.seats.index(seat), 1 if verb == CAUGHT else -1
            return replace(state, den=with_item(state.den, index, state.den[index] + change))
        if verb == FIGHT and state.plan:
            emit(events, Attacked, state.plan.seat, seat)
            return replace(state, bout=Bout(self.seats.index(state.plan.seat), self.seats.index(seat)))
        return self._thrown(state, faces_of(action), events)

    def thrown_by_hand(self, state: TyrannosaurusHelperState, events: Events) -> TyrannosaurusHelperState:
        return self._thrown(state, (), events)

    def begin_turn(self, state: TyrannosaurusHelperState) -> TyrannosaurusHelperState:
        return replace(super().begin_turn(state), plan=None, bout=None)

    def take_over(self, game: Game[Any], state: Any) -> TyrannosaurusHelperState:
        assert isinstance(game, Tyrannosaurus)
        den = tuple(herd.count(game.den) for herd in state.herds)
        notes = replace(super().take_over(game, state), den=den, roll_off=state.roll_off)
        if fight := state.fight:
            bout = Bout(state.turn, fight.defender, tuple(filter(None, (fight.attack, fight.defence))))
            return replace(self._thrown(notes, (), None), bout=bout)
        if state.black:
            return self.with_throw(notes, state.black, *state.whites)
        return self._thrown(notes, (), None) if state.whites else notes

    def hand_over(self, state: TyrannosaurusHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, Tyrannosaurus)
        if self.mid_move(state):
            raise Illegal(FINISH_THE_TURN)
        herds = last.herds
        if last.fight:  # It was settled in Helper, so the two no longer share a field.
            herds = herds_after(herds, last.turn, last.fight.field, game.courses[last.turn].start)
        herds = tuple(
            tuple(sorted(course.homes[: len(herd)]))
            if seat in state.finished
            else _with_den(herd, course, game.den, state.den[seat])
            for seat, (course, herd) in enumerate(zip(game.courses, herds, strict=True))
        )
        turn, roll_off = state.for_the_rules()
        return State(herds, last.t_rex, turn, state.turns, state.finished, roll_off=roll_off)

    def _thrown(
        self, state: TyrannosaurusHelperState, faces: tuple[int, ...], events: Events
    ) -> TyrannosaurusHelperState:
        if state.bout and not state.bout.is_over:
            return self._fought(state, state.bout._replace(throws=(*state.bout.throws, faces)), events)
        plan = Planned(self.actor(state), faces, state.den[state.turn] > 0 and SIX in faces[1:])  # TY-6
        if events is not None:
            events.append(plan)
        return replace(self.end_turn(state), plan=plan)

    def _fought(
        self, state: TyrannosaurusHelperState, bout: Bout, events: Events
    ) -> TyrannosaurusHelperState:
        if bout.is_over and all(bout.throws) and events is not None:
            attack, defence = bout.throws
            winner = bout.attacker if attacker_wins(attack, defence) else bout.defender
            events.append(Fought(self.seats[winner], sum(attack), sum(defence)))
        return replace(state, bout=bout)


def _with_den(herd: tuple[str, ...], course: Course, den: str, count: int) -> tuple[str, ...]:
    """A herd with so many in the den. The hindmost go there, and those that were freed go to the start."""
    free = sorted((course.start if field == den else field for field in herd), key=course.to_go.__getitem__)
    return tuple(sorted([*free[: len(herd) - count], *[den] * count]))
