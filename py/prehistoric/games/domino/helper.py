"""Domino with real tiles: the helper leads the deal and the opening, and counts tiles without seeing any."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from prehistoric.core.chance import Draw
from prehistoric.core.events import Events, emit
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.helper import Helper, HelperState
from prehistoric.core.tiles import TILES
from prehistoric.core.tuples import with_item
from prehistoric.games.domino.events import Drew, Laid, Opens, Passed
from prehistoric.games.domino.rules import MOST_DRAWS, blocked_result, hand_sizes

DEALT, NO_MORE, LAY, TAKE = "dealt", "no-more", "lay", "take"


@dataclass(frozen=True, kw_only=True)
class DominoHelperState(HelperState):
    """What Helper knows of a game of Domino.

    `doubles` are the seats that say they hold one. `passes` counts those in a row with the stock empty.
    """

    held: tuple[int, ...]
    stock: int
    phase: Literal["deal", "ask", "lot", "double", "no-double", "line"] = "deal"
    doubles: tuple[str, ...] = ()
    drawn: int = 0
    passes: int = 0


class DominoHelper(Helper[DominoHelperState]):
    """Helper for Domino."""

    keeps_score = True

    def start(self) -> DominoHelperState:
        held = hand_sizes(self.setup)
        return DominoHelperState(turn=self.first, held=held, stock=len(TILES) - sum(held))

    def chance(self, state: DominoHelperState) -> Draw | None:
        if state.phase != "lot":
            return None
        playing = self._playing(state)
        openers = [seat for seat in playing if seat in state.doubles] or playing  # DO-2
        chosen = [seat for seat in openers if seat == self.setup.first] or openers
        return Draw("opener", tuple(f"lot {seat}" for seat in chosen))

    def actions(self, state: DominoHelperState) -> Sequence[str]:
        match state.phase:
            case "deal":
                return (DEALT,)
            case "ask":
                return [*(f"double {s}" for s in self._playing(state) if s not in state.doubles), NO_MORE]
            case "no-double" if not state.drawn:
                return (TAKE,)
            case "line":
                return (LAY, TAKE if state.stock and state.drawn < MOST_DRAWS else PASS)  # DO-4
        return (LAY,)

    def follow(self, state: DominoHelperState, action: str, events: Events) -> DominoHelperState:
        match action.split():
            case ["dealt"]:
                return replace(state, phase="ask")
            case ["double", seat]:
                state = replace(state, doubles=(*state.doubles, seat))
                return replace(state, phase="lot") if len(self.actions(state)) == 1 else state
            case ["no-more"]:
                return replace(state, phase="lot")
            case ["lot", seat]:
                with_double = seat in state.doubles
                emit(events, Opens, seat, with_double)
                phase: Literal["double", "no-double"] = "double" if with_double else "no-double"
                return replace(state, phase=phase, turn=self.seats.index(seat))
        return self._play(state, action, events)

    def _play(self, state: DominoHelperState, action: str, events: Events) -> DominoHelperState:
        seat, held = self.actor(state), state.held[state.turn]
        if action == TAKE:
            emit(events, Drew, seat)
            more = with_item(state.held, state.turn, held + 1)
            return replace(state, held=more, stock=state.stock - 1, drawn=state.drawn + 1)
        if action == PASS:
            emit(events, Passed, seat)
            return self.end_turn(replace(state, passes=0 if state.stock else state.passes + 1))
        emit(events, Laid, seat)
        fewer = with_item(state.held, state.turn, held - 1)
        return self.end_turn(replace(state, held=fewer, phase="line", passes=0))

    def begin_turn(self, state: DominoHelperState) -> DominoHelperState:
        return replace(state, drawn=0)

    def contenders(self, state: DominoHelperState) -> list[int]:
        fewest = min(state.held[seat] for seat in self.racing(state))
        return [seat for seat in self.racing(state) if state.held[seat] == fewest]

    def outcome(self, state: DominoHelperState) -> Outcome | None:
        """DO-5."""
        if marked := super().outcome(state):
            return Outcome(marked.winners)
        if 0 in state.held:
            return Outcome((self.seats[state.held.index(0)],))
        playing = self._playing(state)
        if state.passes < len(playing):
            return None
        return blocked_result(playing, [state.held[self.seats.index(seat)] for seat in playing])

    def _playing(self, state: DominoHelperState) -> list[str]:
        return [seat for index, seat in enumerate(self.seats) if index not in state.out]
