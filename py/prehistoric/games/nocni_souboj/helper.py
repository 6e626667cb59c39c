"""A night duel beside the printed board: the colour die, the tries for white, and the chain of pushes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from prehistoric.core.chance import COLOUR_DIE, Throw, faces_of
from prehistoric.core.events import Enters, Events, emit
from prehistoric.core.family import is_short
from prehistoric.core.game import Game
from prehistoric.core.tries import TriesHelper, TriesState
from prehistoric.games.nocni_souboj import HEAD_START
from prehistoric.games.nocni_souboj.events import GivesWay, NothingMoves
from prehistoric.games.nocni_souboj.rules import ENTERS, NightDuel, State

NOBODY_OUT = "nobody-out"
NO_ROOM = "no-room"


class Chain(NamedTuple):
    """The move just made, with its face unless a real die fell, and whose pieces it has pushed so far."""

    mover: int
    face: int | None
    pushed: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class NightDuelHelperState(TriesState):
    """What Helper knows of a game of Noční souboj."""

    chain: Chain | None = None


class NightDuelHelper(TriesHelper[NightDuelHelperState]):
    """Helper for Noční souboj.

    The turn passes with the throw. Until the next, people may say whose piece is there: "there red".
    """

    toggles: ClassVar[tuple[str, ...]] = (NOBODY_OUT,)
    gives_tries = NOBODY_OUT  # NS-1

    def start(self) -> NightDuelHelperState:
        waiting = (n for n, seat in enumerate(self.seats) if HEAD_START not in self.setup.help_for(seat))
        toggles = frozenset((n, NOBODY_OUT) for n in waiting if not is_short(self.options))
        return NightDuelHelperState(turn=self.first, toggles=toggles)

    def chance(self, state: NightDuelHelperState) -> Throw:
        return COLOUR_DIE

    def pushable(self, state: NightDuelHelperState) -> list[str]:
        return [self.seats[seat] for seat in self.racing(state)] if state.chain else []

    def asides(self, state: NightDuelHelperState) -> Sequence[str]:
        answers = [f"there {seat}" for seat in self.pushable(state)]
        if state.chain and state.chain.pushed[-1:] == (state.chain.mover,):
            answers.append(NO_ROOM)
        return [*super().asides(state), *answers]

    def follow(self, state: NightDuelHelperState, action: str, events: Events) -> NightDuelHelperState:
        if state.chain and not action.startswith("throw"):
            return replace(state, chain=self._answered(state.chain, action, events))
        (face,) = faces_of(action)
        if face == ENTERS and not is_short(self.options):
            emit(events, Enters, self.actor(state), "must" if state.has(NOBODY_OUT) else "may")
        if not state.has(NOBODY_OUT):
            return replace(self.end_turn(state), chain=Chain(state.turn, face))
        state = replace(state, chain=None)
        if face == ENTERS:
            return self.end_turn(self.switch(state, NOBODY_OUT, False))
        return self.missed(state, events)

    def thrown_by_hand(self, state: NightDuelHelperState, events: Events) -> NightDuelHelperState:
        return replace(self.end_turn(state), chain=Chain(state.turn, None))

    def take_over(self, game: Game[Any], state: Any) -> NightDuelHelperState:
        assert isinstance(game, NightDuel)
        notes = self.with_tries(
            super().take_over(game, state), map(game.nobody_out, state.pieces), state.tries
        )
        return self.with_throw(notes, state.throw)

    def hand_over(self, state: NightDuelHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, NightDuel)
        home = (game.goal,) * game.count
        pieces = tuple(home if seat in state.finished else own for seat, own in enumerate(last.pieces))
        return game.begin_turn(pieces, state.turn, state.turns, state.finished)

    def _answered(self, chain: Chain, answer: str, events: Events) -> Chain:
        if answer == NO_ROOM:
            emit(events, NothingMoves, self.seats[chain.mover])
            return chain._replace(pushed=())
        seat = self.seats.index(answer.split()[1])
        emit(events, GivesWay, self.seats[seat], forwards=seat == chain.mover)
        return chain._replace(pushed=(*chain.pushed, seat))
