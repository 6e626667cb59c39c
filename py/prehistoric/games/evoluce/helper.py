"""Evoluce beside the printed board: the die, the extra turn, the cards, and the draw for a swap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from prehistoric.core.chance import NUMBER_DIE, SIX, Chance, Draw, faces_of
from prehistoric.core.events import Events, ThrowsAgain, emit
from prehistoric.core.fault import N_, Fault, Illegal, Refusal
from prehistoric.core.game import PASS, Game
from prehistoric.core.helper import BY_HAND, FINISH_THE_TURN, Helper, HelperState
from prehistoric.core.tiles import TILES
from prehistoric.games.evoluce import cards
from prehistoric.games.evoluce.board_tables import ACTION_FIELDS, EVOLVE, SWAP
from prehistoric.games.evoluce.cards import Cards
from prehistoric.games.evoluce.events import Landed, Pointed
from prehistoric.games.evoluce.state import DEAL, DRAW_CARD, TAKE, THROW, State

FIELD, AMONG, WAS_SIX = "field", "among", "six"


@dataclass(frozen=True, kw_only=True)
class EvoluceHelperState(HelperState):
    """What Helper knows of a game of Evoluce."""

    cards: Cards
    phase: str = THROW
    six: bool = False
    unseen: bool = False
    """Whether a real die was thrown, so that only people know of a six."""
    among: int = 0
    pointed: Pointed | None = None
    """The last swap's draw, on view until the next throw."""


class EvoluceHelper(Helper[EvoluceHelperState]):
    """Helper for Evoluce."""

    @property
    def by_hand(self) -> bool:
        return cards.draws_by_hand(self.setup)

    def start(self) -> EvoluceHelperState:
        return EvoluceHelperState(turn=self.first, cards=((),) * len(self.seats))

    def chance(self, state: EvoluceHelperState) -> Chance | None:
        if state.phase == DRAW_CARD:
            return cards.card_draw(state.cards, self.by_hand)
        if state.phase == TAKE:
            return Draw(TAKE, tuple(f"{TAKE} {place + 1}" for place in range(state.among)))
        return NUMBER_DIE if state.phase == THROW else None

    def actions(self, state: EvoluceHelperState) -> Sequence[str]:
        if state.phase == EVOLVE:
            return [*cards.ways_to_evolve(state.cards[state.turn]), PASS]
        if state.phase == SWAP:
            # A swap keeps the hands' sizes, so a rival holds their share at most, and the tile given.
            return [*(f"{AMONG} {n + 2}" for n in range(len(TILES) // len(self.seats))), PASS]
        return [*(f"{FIELD} {kind}" for kind in ACTION_FIELDS), PASS]

    def asides(self, state: EvoluceHelperState) -> Sequence[str]:
        asides = [aside for aside in super().asides(state) if state.phase == THROW or aside != BY_HAND]
        asides += [WAS_SIX] if state.unseen else []
        return asides + cards.possible_corrections(state.cards, self.seats)

    def refusal(self, state: EvoluceHelperState, attempt: str) -> Refusal:
        questioned = cards.card_refusal(state.cards, self.seats, attempt, state.phase == DRAW_CARD)
        return questioned or super().refusal(state, attempt)

    def follow(self, state: EvoluceHelperState, action: str, events: Events) -> EvoluceHelperState:
        match action.split():
            case ["throw", _]:
                return replace(state, phase=FIELD, six=faces_of(action)[0] == SIX, pointed=None)
            case ["six"]:
                return replace(state, six=not state.six)
            case ["field", kind]:
                return self._landed(state, kind, events)
            case ["among", count]:
                return replace(state, phase=TAKE, among=int(count))
            case ["take", place]:
                pointed = Pointed(self.actor(state), int(place), state.among)
                if events is not None:
                    events.append(pointed)
                return self._done(replace(state, pointed=pointed), events)
            case ["pass"]:
                return self._done(state, events)
        return self._follow_cards(state, action, events)

    def thrown_by_hand(self, state: EvoluceHelperState, events: Events) -> EvoluceHelperState:
        return replace(state, phase=FIELD, unseen=True, pointed=None)

    def begin_turn(self, state: EvoluceHelperState) -> EvoluceHelperState:
        return replace(state, phase=THROW, six=False, unseen=False, among=0)

    def take_over(self, game: Game[Any], state: Any) -> EvoluceHelperState:
        taken = replace(super().take_over(game, state), cards=state.cards)
        if state.phase in (DEAL, THROW):
            return taken
        return replace(taken, phase=DRAW_CARD if state.phase == DRAW_CARD else FIELD, six=state.throw == SIX)

    def hand_over(self, state: EvoluceHelperState, game: Game[Any], last: State) -> State:
        """People hold their tiles already, so none are dealt."""
        if state.finished:
            raise Fault(N_("Referee follows this game only until somebody has won."))
        if state.phase != THROW:
            raise Illegal(FINISH_THE_TURN)
        return State(last.pawns, last.dinosaurs, state.cards, last.tiles, last.land, state.turn, state.turns)

    def _landed(self, state: EvoluceHelperState, kind: str, events: Events) -> EvoluceHelperState:
        if kind == EVOLVE:
            return self._ready_to_draw(state)
        if kind == SWAP and not self.by_hand:
            return replace(state, phase=SWAP)
        emit(events, Landed, self.actor(state), kind)
        return self._done(state, events)

    def _follow_cards(self, state: EvoluceHelperState, action: str, events: Events) -> EvoluceHelperState:
        verb, *seat, card = action.split()
        if verb == cards.CARD:
            hands = cards.drawn(state.cards, self.seats, state.turn, int(card), events)
            return self._done(replace(state, cards=hands), events)
        if verb == EVOLVE:
            hands = cards.put_back(state.cards, self.seats, state.turn, int(card), events)
        else:
            hands = cards.corrected(state.cards, self.seats, seat[0], int(card), events)
        state = replace(state, cards=hands)
        return self._ready_to_draw(state) if state.phase in (EVOLVE, DRAW_CARD) else state

    def _ready_to_draw(self, state: EvoluceHelperState) -> EvoluceHelperState:
        """EV-4: with three cards, one goes back first."""
        full = len(state.cards[state.turn]) == cards.MOST_CARDS
        return replace(state, phase=EVOLVE if full else DRAW_CARD)

    def _done(self, state: EvoluceHelperState, events: Events) -> EvoluceHelperState:
        if not state.six:
            return self.end_turn(state)
        emit(events, ThrowsAgain, self.actor(state))
        return self.begin_turn(state)
