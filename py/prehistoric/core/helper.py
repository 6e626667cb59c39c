"""A helper: a small game beside the printed board that knows turns and dice, and no position."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar

from prehistoric.core.chance import throw_of
from prehistoric.core.events import Eliminated, Events, Finished, emit
from prehistoric.core.fault import N_, Illegal, Refusal
from prehistoric.core.game import NOT_NOW, Game, Outcome

BY_HAND = "by-hand"
FINISH_THE_TURN = Refusal("ALL-1", N_("Finish this turn first. Then Referee can take over."))
RealThrow: TypeAlias = Literal["throw", "turn", "face"]
"""What people tell of a real die: that it was thrown, that the whole turn is played, or what fell."""


@dataclass(frozen=True, kw_only=True)
class HelperState:
    """What Helper knows of a game whose position it cannot see.

    `toggles` are what people have said of the position, as (seat, name). Helpers add their own fields.
    """

    turn: int = 0
    turns: int = 0
    finished: tuple[int, ...] = ()
    out: frozenset[int] = frozenset()
    toggles: frozenset[tuple[int, str]] = frozenset()

    def has(self, toggle: str, seat: int | None = None) -> bool:
        return (self.turn if seat is None else seat, toggle) in self.toggles


H = TypeVar("H", bound=HelperState)


class Helper(Game[H]):
    """A game with no position, which keeps turns and dice beside a printed board.

    Anyone can be marked at any time: "winner red", "out red", "in red", "turn red", "toggle red NAME".
    """

    toggles: ClassVar[tuple[str, ...]] = ()
    keeps_score: ClassVar[bool] = False
    """Whether it knows who has come furthest, so that the last rounds end with no question."""
    rules_have_out: ClassVar[bool] = False
    """Whether the rules themselves put players out. Otherwise whoever is out has left the table."""

    @abstractmethod
    def follow(self, state: H, action: str, events: Events) -> H:
        """The state after a throw or one of the helper's own actions."""

    def begin_turn(self, state: H) -> H:
        """Forget whatever belonged to the turn before."""
        return state

    def real_throw(self, state: H) -> RealThrow:
        return "throw"

    def thrown_by_hand(self, state: H, events: Events) -> H:
        """Someone threw a real die, and did not say what fell."""
        return self.end_turn(state)

    def mid_move(self, state: H) -> bool:
        """Whether the last player's move still needs throws, although the turn has been passed on."""
        return False

    def contenders(self, state: H) -> list[int]:
        """The seats that may have come furthest, by all that Helper knows (FA-3)."""
        return self.racing(state)

    def take_over(self, game: Game[Any], state: Any) -> H:
        """Carry on from the rules' own state, when people stop tracking."""
        outcome = game.outcome(state)
        finished = tuple(map(self.seats.index, outcome.places)) if outcome else ()
        notes = replace(
            self.start(), turn=state.turn, turns=state.turns, finished=finished, out=game.departed
        )
        return self.begin_turn(notes)

    def hand_over(self, state: H, game: Game[Any], last: Any) -> Any:
        """The rules' own state when people start tracking, or a `Fault`. It mirrors `take_over`.

        What Helper does not know stays as in `last`: the start, or where Referee last had the pieces.
        """
        raise Illegal(NOT_NOW)

    def unplayed_throws(self, state: H) -> int:
        """For `hand_over`: how many of the last throws have moved nothing yet, so that they still count."""
        return 0

    def with_throw(self, state: H, *faces: int) -> H:
        """For `take_over`: a throw that was made and not yet played still counts. 0 is no throw."""
        return self.follow(state, throw_of(*faces), None) if any(faces) else state

    def for_everyone(self, *toggles: str) -> frozenset[tuple[int, str]]:
        return frozenset((seat, toggle) for seat in range(len(self.seats)) for toggle in toggles)

    def racing(self, state: H) -> list[int]:
        """The seats that have neither finished nor dropped out."""
        return [seat for seat in range(len(self.seats)) if seat not in (*state.finished, *state.out)]

    def toggles_of(self, state: H, seat: int) -> Sequence[str]:
        """The questions about this seat's position that matter under the chosen options."""
        return self.toggles

    def actions(self, state: H) -> Sequence[str]:
        return ()

    def waits(self, state: H) -> bool:
        return True

    def retired(self, state: H) -> list[str]:
        return [self.seats[seat] for seat in sorted(state.out)]

    def outcome(self, state: H) -> Outcome | None:
        return self.race_outcome(state.finished, state.out)

    def walkover(self, state: H) -> Outcome | None:
        return self.last_one_left(state.finished, state.out)

    def asides(self, state: H) -> Sequence[str]:
        asides = [BY_HAND] if self.chance(state) else []
        for index, seat in enumerate(self.seats):
            if index in state.out:
                asides.append(f"in {seat}")
            elif index not in state.finished:
                asides += [f"winner {seat}", f"out {seat}", f"turn {seat}"]
                asides += [f"toggle {seat} {name}" for name in self.toggles_of(state, index)]
        return asides

    def apply(self, state: H, action: str, events: Events = None) -> H:
        match action.split():
            case ["winner", seat]:
                return self.finish(state, self.seats.index(seat), events)
            case ["out", seat]:
                return self.eliminate(state, self.seats.index(seat), events)
            case ["in", seat]:
                return replace(state, out=state.out - {self.seats.index(seat)})
            case ["turn", seat]:
                return self.begin_turn(replace(state, turn=self.seats.index(seat)))
            case ["toggle", seat, name]:
                return replace(state, toggles=state.toggles ^ {(self.seats.index(seat), name)})
            case ["by-hand"]:
                return self.thrown_by_hand(state, events)
        return self.follow(state, action, events)

    def end_turn(self, state: H) -> H:
        turn, turns = self.next_turn(state, skipping={*state.finished, *state.out})
        return self.begin_turn(replace(state, turn=turn, turns=turns))

    def switch(self, state: H, toggle: str, on: bool, seat: int | None = None) -> H:
        """Set a toggle that the throws themselves have settled."""
        pair = {(state.turn if seat is None else seat, toggle)}
        return replace(state, toggles=state.toggles | pair if on else state.toggles - pair)

    def finish(self, state: H, seat: int, events: Events) -> H:
        state = replace(state, finished=(*state.finished, seat))
        emit(events, Finished, self.seats[seat], len(state.finished))
        return self.end_turn(state) if seat == state.turn else state

    def eliminate(self, state: H, seat: int, events: Events) -> H:
        state = replace(state, out=state.out | {seat})
        emit(events, Eliminated, self.seats[seat])
        return self.end_turn(state) if seat == state.turn else state
