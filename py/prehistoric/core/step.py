"""One moment of a match, and what a log entry makes of it."""

from typing import Any, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Luck, Throw, faces_of
from prehistoric.core.events import Corrected, Events, Threw
from prehistoric.core.fault import Illegal
from prehistoric.core.game import NOT_NOW, Game, Outcome
from prehistoric.core.helper import Helper
from prehistoric.core.position import FIX, Correction
from prehistoric.core.setup import Setup

PLAY_ON = "play-on"
END = "end"
STOP_TRACKING = "stop-tracking"


def game_for(setup: Setup) -> Game[Any]:
    """The rules, or the helper, that this set-up plays."""
    module = "helper" if setup.title.uses_helper(setup.mode, setup.options) else "rules"
    game: Game[Any] = setup.title.part(module, Game)(setup)
    return game


class Step(NamedTuple):
    """`unplayed` holds the turn's throws that no decision has used yet: a correction keeps them."""

    game: Game[Any]
    state: Any
    luck: Luck
    unplayed: tuple[str, ...] = ()
    playing_on: bool = False
    ended: Outcome | None = None
    """How people ended the game by their own word."""

    @property
    def outcome(self) -> Outcome | None:
        return self.ended or self.game.outcome(self.state)

    @property
    def over(self) -> bool:
        outcome = self.outcome
        return outcome is not None and (outcome.final or not self.playing_on)

    def after(self, entry: str, events: Events = None) -> "Step":
        """The next step, or a `Fault` if the entry cannot stand here."""
        game = self.game
        if entry.startswith(f"{FIX} ") and isinstance(game, BoardGame) and not self.ended:
            return self._corrected(game, Correction.read(entry), events)
        if self.over:
            if entry == PLAY_ON and self.outcome and not self.outcome.final:
                return self._replace(playing_on=True)
            raise Illegal(NOT_NOW)
        if entry == END:
            return self._replace(ended=(self.outcome or Outcome(()))._replace(final=True))
        if game.setup.mode == "helper" and not isinstance(
            game, Helper
        ):  # Rules that serve as their own helper.
            for seat in game.seats:
                if entry == f"winner {seat}":
                    return self._replace(ended=Outcome((seat,)))
        if entry == STOP_TRACKING and game.setup.mode == "referee":
            helper: Helper[Any] = game.setup.title.part("helper", Helper)(game.setup.as_helper())
            return self._replace(game=helper, state=helper.take_over(game, self.state), unplayed=())
        return self._played(entry, events)

    def _played(self, action: str, events: Events) -> "Step":
        game, before, luck = self.game, self.state, self.luck
        chance = game.chance(before)
        unplayed: tuple[str, ...] = ()
        if chance and action in chance.outcomes:
            luck = luck.after(chance)
            if isinstance(chance, Throw):
                unplayed = (*self.unplayed, action)
                if events is not None:
                    events.append(Threw(game.actor(before), chance.dice, faces_of(action)))
        elif (chance or action not in game.actions(before)) and action not in game.asides(before):
            raise Illegal(game.refusal(before, action))
        state = game.apply(before, action, events)
        same_turn = (state.turn, state.turns) == (before.turn, before.turns)
        return Step(game, state, luck, unplayed if same_turn else (), self.playing_on)

    def _corrected(self, game: BoardGame[Any], correction: Correction, events: Events) -> "Step":
        state = game.state_from(correction.position, correction.turn, self.state)
        if events is not None:
            events.append(Corrected(correction.turn))
        kept: list[str] = []
        for throw in correction.throws:
            chance = game.chance(state)
            if game.outcome(state) or not chance or throw not in chance.outcomes:
                break
            state = game.apply(state, throw)
            kept.append(throw)
        return self._replace(state=state, unplayed=tuple(kept))
