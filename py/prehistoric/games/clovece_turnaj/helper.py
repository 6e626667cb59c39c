"""The tournament beside the printed board: the throw for who starts, tries, and summed sixes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from prehistoric.core.chance import SIX, faces_of
from prehistoric.core.events import Enters, Events
from prehistoric.core.game import Game
from prehistoric.core.rolloff import RollOff
from prehistoric.games.clovece.board_tables import START, YARD
from prehistoric.games.clovece.helper import NOBODY_OUT, CloveceHelper, CloveceHelperState
from prehistoric.games.clovece.rules import Clovece, State
from prehistoric.games.clovece_turnaj.events import Summed, Summing
from prehistoric.games.clovece_turnaj.rules import in_tournament

CAN_ENTER = "can-enter"


class TournamentHelper(CloveceHelper):
    """Helper for the tournament's rules.

    A turn's first six enters a piece while its player is marked as able to (TO-3); any other is summed.
    """

    toggles = (NOBODY_OUT, CAN_ENTER)

    @property
    def tries_rule(self) -> str:
        return "when-stuck"

    def start(self) -> CloveceHelperState:
        toggles = self.for_everyone(*self.toggles)
        return CloveceHelperState(
            turn=self.first, toggles=toggles, roll_off=RollOff.unless_agreed(self.setup)
        )

    def toggles_of(self, state: CloveceHelperState, seat: int) -> Sequence[str]:
        return (NOBODY_OUT,) if state.has(NOBODY_OUT, seat) else self.toggles

    def follow(self, state: CloveceHelperState, action: str, events: Events) -> CloveceHelperState:
        face, seat = faces_of(action)[0], self.actor(state)
        enters = face == SIX and not state.sixes and (state.has(NOBODY_OUT) or state.has(CAN_ENTER))
        summed = state.summed + (face == SIX and not enters)
        after = super().follow(replace(state, summed=summed), action, None if summed else events)
        if summed and events is not None:
            events.append(Summing(seat, SIX * summed) if face == SIX else Summed(seat, SIX * summed + face))
        return self.switch(after, CAN_ENTER, True) if enters else after

    def entering(self, state: CloveceHelperState) -> Enters:
        return Enters(self.actor(state), "must")

    def notes_on(self, game: Clovece, state: State) -> CloveceHelperState:
        notes, state = super().notes_on(game, state), in_tournament(state)
        for seat, own in enumerate(state.pieces):
            start_is_free = START not in own or (seat == state.turn and state.entered)  # TO-5
            notes = self.switch(notes, CAN_ENTER, YARD in own and start_is_free, seat)
        return replace(notes, sixes=state.sixes + state.entered, summed=state.sixes, roll_off=state.roll_off)

    def hand_over(self, state: CloveceHelperState, game: Game[Any], last: State) -> State:
        begun = in_tournament(super().hand_over(state, game, last))
        return replace(begun, entered=begun.again, roll_off=state.for_the_rules()[1])
