"""The protocol that every game, and every game's helper, follows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Sequence, Sized
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from prehistoric.core.chance import Chance, Draw
from prehistoric.core.events import Event, Events
from prehistoric.core.fault import N_, Refusal
from prehistoric.core.setup import Setup

PASS = "pass"

THROW_FIRST = Refusal("ALL-1", N_("Throw the die first."))
NOT_NOW = Refusal("ALL-3", N_("That cannot be done now."))
MUST_MOVE = Refusal("ALL-3", N_("There is a move, so it must be made."))


class State(Hashable, Protocol):
    """The immutable state of a game at one moment.

    `turn` indexes the seats; `turns` counts finished turns, skipped seats included.
    """

    @property
    def turn(self) -> int: ...

    @property
    def turns(self) -> int: ...


S = TypeVar("S", bound=State)


class Outcome(NamedTuple):
    """Who has won. While it is not `final`, the others may play on for `places` (ALL-5)."""

    winners: tuple[str, ...]
    places: tuple[str, ...] = ()
    final: bool = True
    score: int | None = None


class Game(ABC, Generic[S]):
    """The rules for one set-up, as pure functions of a state. An action is a short text."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.seats = setup.seats
        self.first = self.seats.index(setup.first) if setup.first else 0
        self.departed = frozenset(map(self.seats.index, setup.departed))

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def chance(self, state: S) -> Chance | None:
        """The throw or draw that comes next, or None where a player decides."""

    @abstractmethod
    def actions(self, state: S) -> Sequence[str]:
        """The legal decisions, never none: a lost throw leaves `PASS`. Not asked where chance is next."""

    @abstractmethod
    def apply(self, state: S, action: str, events: Events = None) -> S:
        """The state after a legal action. What happened is appended to `events`, if anyone is listening."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    def walkover(self, state: S) -> Outcome | None:
        """The final outcome where the rules would go on, but only one of several players is left."""
        return None

    def actor(self, state: S) -> str:
        """The seat that throws, draws or decides now, which need not be the one on turn."""
        return self.seats[state.turn]

    def asides(self, state: S) -> Sequence[str]:
        """Actions that people may take out of turn, and computers never do."""
        return ()

    def takes_aside(self, state: S, entry: str) -> bool:
        """A game overrides this where its asides are too many to list."""
        return entry in self.asides(state)

    def waits(self, state: S) -> bool:
        """Whether the decision waits for some person's tap, even if it is forced or a computer's."""
        return False

    def refusal(self, state: S, attempt: str) -> Refusal:
        """Why an attempt that is not among the legal actions is forbidden."""
        if self.chance(state):
            return THROW_FIRST
        return MUST_MOVE if attempt == PASS else NOT_NOW

    def retired(self, state: S) -> Collection[str]:
        """The seats that will not play again in this game, apart from those that have a place."""
        return self.setup.departed

    def reveals(self, state: S, action: str) -> bool:
        """Whether the action shows people something that was hidden. On screen it cannot be undone."""
        shows_a_hand = self.has_secret_hands and self.setup.people != (self.actor(state),)
        return shows_a_hand or isinstance(self.chance(state), Draw)

    @property
    def has_secret_hands(self) -> bool:
        return False

    def view(self, state: S, seat: str | None) -> S:
        """The state with all blanked out that this seat, or with None an onlooker, may not see."""
        return state

    def view_event(self, event: Event, seat: str | None) -> Event:
        return event

    def sample(self, view: S, random: Random) -> S:
        """One full state that could lie behind a view."""
        return view

    def rounds(self, state: S) -> int:
        return -(-state.turns // len(self.seats))

    def next_turn(self, state: S, skipping: Collection[int] = ()) -> tuple[int, int]:
        """`turn` and `turns` once the turn has passed clockwise (ALL-1), over the seats in `skipping`."""
        count, steps = len(self.seats), 1
        if self.departed:
            skipping = {*skipping, *self.departed}
        while skipping and steps < count and (state.turn + steps) % count in skipping:
            steps += 1
        return (state.turn + steps) % count, state.turns + steps

    def first_from(self, seat: str, skipping: Collection[int]) -> int:
        """This seat or, if it is among those skipped, the next one clockwise that is not."""
        first, count = self.seats.index(seat), len(self.seats)
        order = ((first + step) % count for step in range(count))
        return next((each for each in order if each not in {*skipping, *self.departed}), first)

    def race_outcome(self, finished: Sequence[int], out: Sized = ()) -> Outcome | None:
        """A race is won by the first to finish, and is final when one player is left (ALL-5)."""
        nobody_left = len(finished) + len(out) >= len(self.seats)
        if not finished:
            return Outcome(()) if nobody_left else None
        places = tuple(self.seats[seat] for seat in finished)
        rest = tuple(seat for seat in self.seats if seat not in places)
        if len(rest) > 1:
            return Outcome(places[:1], places, final=nobody_left)
        return Outcome(places[:1], places + rest)

    def last_one_left(self, finished: Sequence[int], out: Collection[int]) -> Outcome | None:
        """For `walkover`: whoever has neither finished nor dropped out takes the next place."""
        left = [seat for seat in range(len(self.seats)) if seat not in finished and seat not in out]
        return self.race_outcome((*finished, *left), out) if out and len(left) == 1 else None
