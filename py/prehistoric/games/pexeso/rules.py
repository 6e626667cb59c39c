"""Pexeso's rules. A card gets its picture at the first look, so the state holds only what was shown."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prehistoric.core.cardgame import Spot
from prehistoric.core.chance import Draw
from prehistoric.core.events import Eliminated, Events, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS, Game, Outcome
from prehistoric.core.setup import Setup
from prehistoric.core.tuples import with_item
from prehistoric.games.pexeso import pairs_with, refusals
from prehistoric.games.pexeso.events import Missed, Paired, TurnedBack, TurnedUp

TURN_BACK = "turn-back"
UNSEEN = 0


class State(NamedTuple):
    """A game of Pexeso at one moment. Places count from 0, and from 1 in an action. Pictures count from 1."""

    pictures: tuple[int, ...]
    left: tuple[int, ...]
    """The places that still hold a card."""
    pairs: tuple[tuple[int, ...], ...]
    """The pictures that each seat has won."""
    shown_at: tuple[int, ...]
    """How many attempts had been made when each card was last shown."""
    up: tuple[int, ...] = ()
    attempts: int = 0
    turn: int = 0
    turns: int = 0
    out: frozenset[int] = frozenset()
    """The seats that people have marked as out, where the tablet is their deck."""
    untold: bool = False
    """Whether the card that was turned last has yet to show its picture."""
    spots: tuple[Spot, ...] = ()
    """Where real cards lie, once the camera has seen them."""

    @property
    def all_pairs(self) -> int:
        return len(self.left) // 2 + sum(map(len, self.pairs))

    @property
    def seen(self) -> list[int]:
        return [place for place in self.left if self.pictures[place] != UNSEEN]

    @property
    def missed(self) -> bool:
        return len(self.up) == 2 and not self.untold


@cache
def flip(place: int) -> str:
    return f"flip {place + 1}"


def place_of(action: str) -> int:
    return int(action.removeprefix("flip ")) - 1


def result(seats: Sequence[str], pairs: Sequence[int], attempts: int) -> Outcome:
    """PE-3."""
    winners = tuple(seat for seat, count in zip(seats, pairs, strict=True) if count == max(pairs))
    return Outcome(winners, score=attempts if len(seats) == 1 else None)


class Pexeso(Game[State]):
    """The rules of Pexeso.

    The actions: "flip 7", chance's "show 12" at a first look, and "turn-back" after a miss.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.pairs = pairs_with(self.options)
        self.places = range(2 * self.pairs)
        self._pack = tuple(f"show {place // 2 + 1}" for place in self.places)

    def start(self) -> State:
        count, no_pairs = len(self.places), ((),) * len(self.seats)
        return State((UNSEEN,) * count, tuple(self.places), no_pairs, (0,) * count, turn=self.first)

    def chance(self, state: State) -> Draw | None:
        if not state.untold:
            return None
        shown = Counter(state.pictures)
        unseen = tuple(show for n, show in enumerate(self._pack) if n % 2 >= shown[n // 2 + 1])
        return Draw("cards", unseen, place=state.up[-1], pack=self._pack)

    def actions(self, state: State) -> Sequence[str]:
        if state.missed:
            return (TURN_BACK,)
        return [flip(place) for place in state.left if place not in state.up]

    def asides(self, state: State) -> Sequence[str]:
        """Someone must stay to turn the cards."""
        if self.setup.mode != "helper":
            return ()
        staying = [seat for n, seat in enumerate(self.seats) if n not in state.out]
        leaving = [f"out {seat}" for seat in staying] if len(staying) > 1 else []
        return [*leaving, *(f"in {self.seats[n]}" for n in sorted(state.out))]

    def waits(self, state: State) -> bool:
        return state.missed

    def reveals(self, state: State, action: str) -> bool:
        """Taking back a flip would be a free look, and taking back "turn-back" a second one."""
        return True

    def refusal(self, state: State, attempt: str) -> Refusal:
        if state.missed:
            return refusals.ONLY_TWO
        return refusals.NO_PASSING if attempt == PASS else refusals.ANOTHER_CARD

    def outcome(self, state: State) -> Outcome | None:
        return None if state.left else result(self.seats, list(map(len, state.pairs)), state.attempts)

    def walkover(self, state: State) -> Outcome | None:
        return self.last_one_left((), state.out)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if action == TURN_BACK:
            return self._turn_back(state, events)
        verb, subject = action.split()
        if verb in ("out", "in"):
            return self._marked(state, self.seats.index(subject), events)
        if verb == "show":
            state = state._replace(pictures=with_item(state.pictures, state.up[-1], int(subject)))
        else:
            state = state._replace(up=(*state.up, place_of(action)))
        if state.pictures[state.up[-1]] == UNSEEN:
            return state._replace(untold=True)
        state, pictures = self._look(state, events), {state.pictures[place] for place in state.up}
        return state if len(state.up) == 1 else self._settle(state, len(pictures) == 1, events)

    def _look(self, state: State, events: Events) -> State:
        """PE-1: everyone sees the card that was turned up last."""
        place = state.up[-1]
        emit(events, TurnedUp, self.actor(state), place, state.pictures[place])
        return state._replace(shown_at=with_item(state.shown_at, place, state.attempts), untold=False)

    def _settle(self, state: State, is_pair: bool, events: Events) -> State:
        """PE-2."""
        state = state._replace(attempts=state.attempts + 1)
        if not is_pair:
            emit(events, Missed, self.actor(state))
            return state
        emit(events, Paired, self.actor(state), len(state.left) == 2, state.up)
        return state._replace(
            left=tuple(place for place in state.left if place not in state.up),
            pairs=with_item(state.pairs, state.turn, (*state.pairs[state.turn], state.pictures[state.up[0]])),
            up=(),
        )

    def _marked(self, state: State, seat: int, events: Events) -> State:
        state = state._replace(out=state.out ^ {seat})
        if seat not in state.out:
            return state
        emit(events, Eliminated, self.seats[seat])
        return self._turn_back(state, None) if seat == state.turn else state

    def _turn_back(self, state: State, events: Events) -> State:
        emit(events, TurnedBack, self.actor(state), state.up)
        turn, turns = self.next_turn(state, state.out)
        return state._replace(up=(), untold=False, turn=turn, turns=turns)
