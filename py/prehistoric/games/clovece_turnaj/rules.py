"""The club's tournament rules (TO), as they differ from Člověče's."""

from prehistoric.core.boardgame import OVERRULED
from prehistoric.core.chance import SIX
from prehistoric.core.events import Events, ThrowsAgain
from prehistoric.core.fault import Refusal
from prehistoric.core.position import Position
from prehistoric.core.rolloff import RollOff
from prehistoric.games.clovece.course import START, YARD
from prehistoric.games.clovece.rules import Clovece, Move, Pieces, State, leaving_start
from prehistoric.games.clovece_turnaj import refusals
from prehistoric.games.clovece_turnaj.events import Summed, Summing


class Tournament(Clovece):
    def start(self) -> State:
        return super().start()._replace(roll_off=RollOff.unless_agreed(self.setup))

    def has_tries(self, own: tuple[int, ...], turn: int, turns: int, newcomers: frozenset[int]) -> bool:
        return not any(own)  # TO-2

    def thrown(self, state: State, face: int, events: Events) -> State:
        if state.roll_off:  # TO-1
            turn, roll_off = state.roll_off.after(face).standing(self.seats, events)
            begun = self.begin_turn(state.pieces, turn, state.turns, state.newcomers, state.finished)
            return begun._replace(roll_off=roll_off)
        if face != SIX and state.tries > 1:
            return super().thrown(state, face, events)
        total = SIX * state.sixes + face
        if face == SIX and not self._plays_alone(state):  # TO-4
            if events is not None:
                events.append(Summing(self.actor(state), total))
            return state._replace(sixes=state.sixes + 1, tries=1)
        if state.sixes and events is not None:
            events.append(Summed(self.actor(state), total))
        return state._replace(throw=total, tries=1)

    def played(self, state: State, pieces: Pieces, newcomers: frozenset[int], events: Events) -> State:
        if state.throw != SIX:
            return super().played(state, pieces, newcomers, events)
        if events is not None:
            events.append(ThrowsAgain(self.actor(state)))
        return state._replace(pieces=pieces, newcomers=newcomers, throw=0, again=True, entered=True)

    def duty(self, state: State, moves: list[Move]) -> tuple[Refusal, list[Move]] | None:
        if moves[0][0] == YARD:
            return refusals.MUST_ENTER, moves[:1]
        if state.entered and YARD in state.pieces[state.turn] and (leaving := leaving_start(moves)):
            return refusals.MUST_LEAVE, leaving
        if captures := self.captures(state, moves):
            return refusals.MUST_CAPTURE, captures
        return None

    def no_way(self, state: State, origin: int) -> Refusal:
        if origin == YARD and state.sixes:
            return (refusals.ENTERS_FIRST if state.entered else refusals.START_TAKEN).at(
                self.courses[state.turn].fields[START]
            )
        return super().no_way(state, origin)

    def mid_move(self, state: State) -> bool:
        return state.sixes > 0

    def begins_turn(self, state: State) -> bool:
        return not (state.entered or state.roll_off) and super().begins_turn(state)

    def keeps_throws(self, state: State) -> bool:
        return state.roll_off is None

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        """A correction in mid-turn keeps the throw for who starts, and an entry that it did not take back."""
        state = super().arrange(position, turn, ongoing)
        if ongoing is None or ongoing.turn != state.turn:
            return state
        entered = (ongoing.entered or OVERRULED in position) and any(state.pieces[state.turn])
        return state._replace(roll_off=ongoing.roll_off, entered=entered)

    def _plays_alone(self, state: State) -> bool:
        """Whether a six is played by itself: the turn's first, to enter (TO-3) or to win (TO-7)."""
        if state.sixes or state.entered:
            return False
        course, own = self.courses[state.turn], state.pieces[state.turn]
        if own[0] == YARD:
            return START not in own
        last, target = own[0], own[0] + SIX
        return (
            course.in_goal(own[1])
            and course.in_goal(target)
            and (last, target) in self.open_moves(state._replace(throw=SIX))
        )
