"""A night duel beside the printed board: the colour die, the tries for white, and the chain of pushes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from prehistoric.core.chance import COLOUR_DIE, Throw, faces_of
from prehistoric.core.events import Event, Events, TriesAgain
from prehistoric.core.game import Game
from prehistoric.core.helper import Helper, HelperState
from prehistoric.games.nocni_souboj.rules import ENTERS, TRIES, NightDuel

NOBODY_OUT = "nobody-out"
NO_ROOM = "no-room"


class Chain(NamedTuple):
    """The move just made, with its face unless a real die fell, and whose pieces it has pushed so far."""

    mover: int
    face: int | None
    pushed: tuple[int, ...] = ()


@dataclass(frozen=True)
class GivesWay(Event):
    """The seat's piece is pushed to the next field of the same colour (NS-4)."""

    forwards: bool


@dataclass(frozen=True)
class NothingMoves(Event):
    """A forward push had no field to go to (NS-5)."""


@dataclass(frozen=True, kw_only=True)
class Turn(HelperState):
    misses: int = 0
    chain: Chain | None = None


class NightDuelHelper(Helper[Turn]):
    """The turn passes with the throw. Until the next, people may say whose piece is there: "there red"."""

    toggles: ClassVar[tuple[str, ...]] = (NOBODY_OUT,)

    def start(self) -> Turn:
        return Turn(turn=self.first, toggles=frozenset((seat, NOBODY_OUT) for seat in range(len(self.seats))))

    def chance(self, state: Turn) -> Throw:
        return COLOUR_DIE

    def tries_left(self, state: Turn) -> int:
        """NS-1."""
        return TRIES - state.misses if state.has(NOBODY_OUT) else 1

    def pushable(self, state: Turn) -> list[str]:
        gone = {*state.finished, *state.out}
        return [seat for n, seat in enumerate(self.seats) if n not in gone] if state.chain else []

    def asides(self, state: Turn) -> Sequence[str]:
        answers = [f"there {seat}" for seat in self.pushable(state)]
        if state.chain and state.chain.pushed[-1:] == (state.chain.mover,):
            answers.append(NO_ROOM)
        return [*super().asides(state), *answers]

    def follow(self, state: Turn, action: str, events: Events) -> Turn:
        if state.chain and not action.startswith("throw"):
            return replace(state, chain=self._answered(state.chain, action, events))
        (face,) = faces_of(action)
        if not state.has(NOBODY_OUT):
            return replace(self.end_turn(state), chain=Chain(state.turn, face))
        if face == ENTERS or self.tries_left(state) == 1:
            return self.end_turn(replace(self.switch(state, NOBODY_OUT, face != ENTERS), chain=None))
        if events is not None:
            events.append(TriesAgain(self.actor(state), self.tries_left(state) - 1))
        return replace(state, misses=state.misses + 1, chain=None)

    def thrown_by_hand(self, state: Turn, events: Events) -> Turn:
        return replace(self.end_turn(state), chain=Chain(state.turn, None))

    def begin_turn(self, state: Turn) -> Turn:
        return replace(state, misses=0)

    def take_over(self, game: Game[Any], state: Any) -> Turn:
        assert isinstance(game, NightDuel)
        waiting = frozenset(
            (seat, NOBODY_OUT) for seat, own in enumerate(state.pieces) if game.nobody_out(own)
        )
        misses = TRIES - state.tries if (state.turn, NOBODY_OUT) in waiting else 0
        return replace(super().take_over(game, state), toggles=waiting, misses=misses)

    def _answered(self, chain: Chain, answer: str, events: Events) -> Chain:
        if answer == NO_ROOM:
            if events is not None:
                events.append(NothingMoves(self.seats[chain.mover]))
            return chain._replace(pushed=())
        seat = self.seats.index(answer.split()[1])
        if events is not None:
            events.append(GivesWay(self.seats[seat], forwards=seat == chain.mover))
        return chain._replace(pushed=(*chain.pushed, seat))
