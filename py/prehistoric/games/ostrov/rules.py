"""The rules of Dinosauří ostrov (OS)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.chance import COLOUR_DIE, NUMBER_DIE, Throw, faces_of
from prehistoric.core.events import Eliminated, Event, Events, LostThrow, Piece
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.options import Options
from prehistoric.core.race import Race
from prehistoric.core.setup import Setup
from prehistoric.core.tuples import with_item
from prehistoric.games.ostrov import SAFE_FROM_VOLCANO, refusals
from prehistoric.games.ostrov.board_tables import Island, LearntArrow
from prehistoric.games.ostrov.events import Arrived, Followed

NO_ARROW = "no-arrow"


class State(NamedTuple):
    """A game of Ostrov at one moment."""

    fields: tuple[str, ...]
    turn: int
    turns: int
    throw: int = 0
    """What is to be played, or 0 before the throw."""
    finished: tuple[int, ...] = ()
    taught: tuple[LearntArrow, ...] = ()
    fresh: tuple[tuple[int, LearntArrow], ...] = ()
    """The seats whose last move taught an arrow, which a Fix of that pawn teaches anew."""

    def settled(self, seat: int) -> "State":
        """Once a pawn moves again, a Fix says nothing of its last arrow."""
        return (
            self._replace(fresh=tuple(pair for pair in self.fresh if pair[0] != seat)) if self.fresh else self
        )


class Ostrov(Race[State]):
    """The rules of Ostrov.

    A known arrow is followed by "move FIELD". An unknown one is taught by "arrow FIELD" or "no-arrow".
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.island = Island(self.board)
        self.island.check()
        self.die = die_of(self.options)
        self._taught = lru_cache(maxsize=4)(self.island.taught)
        self.possible_arrows = lru_cache(maxsize=4)(Island.possible_arrows)

    def start(self) -> State:
        return State((self.island.start,) * len(self.seats), self.first, 0)

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else self.die

    def actions(self, state: State) -> Sequence[str]:
        if self.asks_the_way(state):
            arrows = self.possible_arrows(self.known(state), state.fields[state.turn], state.throw)
            return [f"arrow {arrow.target}" if arrow.target else NO_ARROW for arrow in arrows]
        target = self.arrows(state).get(state.throw)  # OS-1
        return (f"move {target}" if target else PASS,)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return state._replace(throw=faces_of(action)[0])
        origin, target = state.fields[state.turn], action.partition(" ")[2]
        if events is not None:
            events += self._events_of(state, target)
        after = self.land(state, Piece(self.actor(state), origin), target or origin, events)
        if not self.asks_the_way(state):
            return after
        arrow = LearntArrow(origin, state.throw, target or None)
        return after._replace(taught=(*after.taught, arrow), fresh=(*after.fresh, (state.turn, arrow)))

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        seat = self.seats.index(piece.owner)
        fields = with_item(state.fields, seat, target)
        finished = self.finished_with(state.finished, self.home(fields), events)  # OS-2
        turn, turns = self.next_turn(state, skipping=(*finished, *self.lost(fields)))
        return State(fields, turn, turns, 0, finished, state.taught, state.fresh).settled(seat)

    def home(self, fields: Sequence[str]) -> list[int]:
        return [seat for seat, field in enumerate(fields) if field == self.island.lagoon]

    def outcome(self, state: State) -> Outcome | None:
        return self.race_outcome(state.finished, self.lost(state.fields))

    def walkover(self, state: State) -> Outcome | None:
        """OS-4: until somebody has won, the last player left must still reach the lagoon."""
        return self.last_one_left(state.finished, self.lost(state.fields)) if state.finished else None

    def retired(self, state: State) -> list[str]:
        return [self.seats[seat] for seat in self.lost(state.fields)]

    def lost(self, fields: Sequence[str]) -> list[int]:
        """The seats that are out of the game (OS-3)."""
        return [seat for seat, field in enumerate(fields) if field == self.island.volcano]

    def _events_of(self, state: State, target: str) -> list[Event]:
        seat, origin = self.actor(state), state.fields[state.turn]
        if not target:
            return [LostThrow(seat, refusals.NO_ARROW_FROM[self.board[origin].kind])]
        events: list[Event] = [Followed(seat, Piece(seat, origin), (target,), number=state.throw)]
        match self.board[target].kind:
            case "volcano":
                events.append(Eliminated(seat))
            case "white" | "black" as kind:
                events.append(Arrived(seat, kind, kind == "black" and not is_safe(self.setup, seat)))
        return events

    # Arrows, known and unknown

    def known(self, state: State) -> Island:
        """The island with all that has been taught of it."""
        return self._taught(state.taught) if state.taught else self.island

    def arrows(self, state: State) -> dict[int, str | None]:
        """Those of the field where the player on turn stands."""
        arrows = self.known(state).arrows[state.fields[state.turn]]
        if is_safe(self.setup, self.actor(state)):
            return {face: target for face, target in arrows.items() if target != self.island.volcano}
        return arrows

    def asks_the_way(self, state: State) -> bool:
        """Whether the arrow that was thrown is still unknown."""
        return self.arrows(state).get(state.throw, "") is None

    def waits(self, state: State) -> bool:
        """Only people can see the cardboard, so they teach a computer's arrows too."""
        return self.asks_the_way(state)

    def learned_board(self, state: State) -> Board | None:
        """Computers alone only guess, and guesses are not worth keeping."""
        return self.known(state).board if state.taught and self.setup.people else None


def is_safe(setup: Setup, seat: str) -> bool:
    """Whether this is a little player, whom the volcano never takes."""
    return SAFE_FROM_VOLCANO in setup.help_for(seat)


def die_of(options: Options) -> Throw:
    return COLOUR_DIE if options["die"] == "colour" else NUMBER_DIE
