"""The club's tournament rules (TO), as they differ from Člověče's."""

from dataclasses import dataclass, replace
from typing import Final

from prehistoric.core.chance import SIX
from prehistoric.core.events import Events, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.position import Position
from prehistoric.core.rolloff import RollOff
from prehistoric.games.clovece.board_tables import START, YARD
from prehistoric.games.clovece.rules import Clovece, Move, Pieces, State, leaving_start
from prehistoric.games.clovece_turnaj import refusals
from prehistoric.games.clovece_turnaj.events import Summed, Summing


@dataclass(slots=True, unsafe_hash=True)
class TournamentState(State):
    """A tournament game at one moment."""

    sixes: Final[int] = 0
    """Those that wait to be summed."""
    entered: Final[bool] = False
    """Whether a piece has come in during this turn."""
    roll_off: Final[RollOff | None] = None


def in_tournament(state: State) -> TournamentState:
    assert isinstance(state, TournamentState)
    return state


class Tournament(Clovece):
    """The club's rules, where they differ from Člověče's."""

    state_type = TournamentState

    def start(self) -> State:
        return replace(in_tournament(super().start()), roll_off=RollOff.unless_agreed(self.setup))

    def has_tries(self, own: tuple[int, ...], turn: int, turns: int, newcomers: frozenset[int]) -> bool:
        return not any(own)  # TO-2

    def thrown(self, state: State, face: int, events: Events) -> State:
        state = in_tournament(state)
        if state.roll_off:  # TO-1
            turn, roll_off = state.roll_off.after(face).standing(self.seats, events)
            begun = self.begin_turn(state.pieces, state.newcomers, state.finished, turn, state.turns)
            return replace(in_tournament(begun), roll_off=roll_off)
        if face != SIX and state.tries > 1:
            return super().thrown(state, face, events)
        total = SIX * state.sixes + face
        if face == SIX and not self._plays_alone(state):  # TO-4
            emit(events, Summing, self.actor(state), total)
            return replace(state, sixes=state.sixes + 1, tries=1)
        if state.sixes:
            emit(events, Summed, self.actor(state), total)
        return replace(state, throw=total, tries=1)

    def played(
        self,
        state: State,
        pieces: Pieces,
        newcomers: frozenset[int],
        finished: tuple[int, ...],
        events: Events,
    ) -> State:
        """A six that was played by itself, and did not win, has brought a piece in."""
        after = in_tournament(super().played(state, pieces, newcomers, finished, events))
        return replace(after, entered=True) if after.again else after

    def duty(self, state: State, moves: list[Move]) -> tuple[Refusal, list[Move]] | None:
        if moves[0][0] == YARD:  # TO-3
            return refusals.MUST_ENTER, moves[:1]
        must_leave = in_tournament(state).entered and YARD in state.pieces[state.turn]
        if must_leave and (leaving := leaving_start(moves)):
            return refusals.MUST_LEAVE, leaving  # TO-5
        if captures := self.captures(state, moves):  # TO-6
            return refusals.MUST_CAPTURE, captures
        return None

    def _plays_alone(self, state: TournamentState) -> bool:
        """Whether a six is played by itself: the turn's first, to enter (TO-3) or to win (TO-7)."""
        if state.sixes or state.entered:
            return False
        course, own = self.courses[state.turn], state.pieces[state.turn]
        if own[0] == YARD:
            return START not in own
        move = own[0], own[0] + SIX
        is_last = course.in_goal(own[1]) and course.in_goal(move[1])
        return is_last and move in self.open_moves(replace(state, throw=SIX))

    # At a real table

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        """A correction in mid-turn keeps the throw for who starts, and an entry that it did not take back."""
        state = in_tournament(super().arrange(position, turn, ongoing))
        if ongoing is None or ongoing.turn != state.turn:
            return state
        ongoing = in_tournament(ongoing)
        entered = ongoing.entered and any(state.pieces[state.turn])
        return replace(state, roll_off=ongoing.roll_off, entered=entered)

    def no_way(self, state: State, origin: int) -> Refusal:
        if origin == YARD and self.mid_move(state):
            reason = refusals.ENTERS_FIRST if in_tournament(state).entered else refusals.START_TAKEN
            return reason.at(self.courses[state.turn].fields[START])
        return super().no_way(state, origin)

    def with_miss(self, state: State, face: int) -> State | None:
        return None if self.mid_move(state) else super().with_miss(state, face)

    def mid_move(self, state: State) -> bool:
        return in_tournament(state).sixes > 0

    def keeps_throws(self, state: State) -> bool:
        return in_tournament(state).roll_off is None
