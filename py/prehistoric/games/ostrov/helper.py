"""Ostrov beside the printed board: the arrow to follow, and the two fields that decide the game."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from prehistoric.core.chance import SIX, Throw, faces_of
from prehistoric.core.events import Event, Events, LostThrow
from prehistoric.core.game import Game, Outcome
from prehistoric.core.helper import Helper, HelperState, RealThrow
from prehistoric.games.ostrov import SAFE_FROM_VOLCANO
from prehistoric.games.ostrov.board_tables import ERUPTION, ESCAPES, Island
from prehistoric.games.ostrov.events import Pointed
from prehistoric.games.ostrov.refusals import NO_ARROW_FROM
from prehistoric.games.ostrov.rules import Ostrov, State, die_of

WHITE, BLACK = "white", "black"


@dataclass(frozen=True, kw_only=True)
class OstrovHelperState(HelperState):
    """What Helper knows of a game of Ostrov."""

    face: int = 0
    """The last throw, while the app knows it."""


class OstrovHelper(Helper[OstrovHelperState]):
    """Helper for Ostrov. A toggle is named after the kind of field that the player stands on."""

    toggles: ClassVar[tuple[str, ...]] = (WHITE, BLACK)
    rules_have_out = True

    def start(self) -> OstrovHelperState:
        return OstrovHelperState(turn=self.first)

    def chance(self, state: OstrovHelperState) -> Throw:
        return die_of(self.options)

    def standing(self, state: OstrovHelperState) -> str:
        """The special field of the player on turn, or ""."""
        return next(filter(state.has, self.toggles), "")

    def walkover(self, state: OstrovHelperState) -> Outcome | None:
        return super().walkover(state) if state.finished else None  # OS-4

    def apply(self, state: OstrovHelperState, action: str, events: Events = None) -> OstrovHelperState:
        match action.split():
            case ["toggle", seat, kind]:  # Nobody stands on both.
                state = self.switch(state, BLACK if kind == WHITE else WHITE, False, self.seats.index(seat))
        return super().apply(state, action, events)

    def follow(self, state: OstrovHelperState, action: str, events: Events) -> OstrovHelperState:
        seat, standing, (face,) = self.actor(state), self.standing(state), faces_of(action)
        state = replace(state, face=face)
        left = self.switch(state, standing, False)
        if (standing, face) == (WHITE, SIX):  # OS-2
            return self.finish(left, state.turn, events)
        if (standing, face) == (BLACK, ERUPTION) and SAFE_FROM_VOLCANO not in self.setup.help_for(
            seat
        ):  # OS-3
            return self.eliminate(left, state.turn, events)
        moves = not standing or (standing == BLACK and face in ESCAPES)
        if events is not None:
            event: Event = Pointed(seat, face) if moves else LostThrow(seat, NO_ARROW_FROM[standing])
            events.append(event)
        return self.end_turn(left if moves else state)

    def real_throw(self, state: OstrovHelperState) -> RealThrow:
        return "face" if self.standing(state) else "throw"

    def thrown_by_hand(self, state: OstrovHelperState, events: Events) -> OstrovHelperState:
        return self.end_turn(replace(state, face=0))

    def take_over(self, game: Game[Any], state: Any) -> OstrovHelperState:
        assert isinstance(game, Ostrov)
        kinds = enumerate(game.board[field].kind for field in state.fields)
        toggles = frozenset((seat, kind) for seat, kind in kinds if kind in self.toggles)
        out = frozenset(game.lost(state.fields))
        notes = replace(super().take_over(game, state), toggles=toggles, out=out, finished=state.finished)
        return self.with_throw(notes, state.throw)

    def hand_over(self, state: OstrovHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, Ostrov)
        fields = (self._field_of(state, seat, game.island, field) for seat, field in enumerate(last.fields))
        return State(tuple(fields), state.turn, state.turns, finished=state.finished, taught=last.taught)

    def _field_of(self, state: OstrovHelperState, seat: int, island: Island, last: str) -> str:
        """Helper knows of four fields. Anyone on none of them stays where they were, or is on the start."""
        known = {
            island.lagoon: seat in state.finished,
            island.volcano: seat in state.out,
            island.white: state.has(WHITE, seat),
            island.black: state.has(BLACK, seat),
        }
        return next(filter(known.get, known), island.start if last in known else last)
