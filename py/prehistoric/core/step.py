"""One moment of a match, and what a log entry makes of it."""

from typing import Any, NamedTuple

from prehistoric.core import sunset
from prehistoric.core.boardgame import ALLOW, OVERRULED, Attempt, BoardGame
from prehistoric.core.chance import Luck, Throw, faces_of
from prehistoric.core.events import Events, Threw
from prehistoric.core.fault import Illegal
from prehistoric.core.game import NOT_NOW, Game, Outcome, State
from prehistoric.core.helper import Helper
from prehistoric.core.position import FIX, Correction
from prehistoric.core.setup import Setup

PLAY_ON = "play-on"
END = "end"
STOP_TRACKING = "stop-tracking"
VERSION = 3
"""The saved game's version, which also says how its log is to be played."""
_VERSION_1_FLAGS = frozenset({OVERRULED, "allowed"})


def game_for(setup: Setup) -> Game[Any]:
    """What this set-up plays: the game's helper, or its rules with whatever refereeing adds to them."""
    module = "refereeing" if setup.title.has_part("refereeing") else "rules"
    if setup.title.uses_helper(setup.mode, setup.options):
        module = "helper"
    game: Game[Any] = setup.title.part(module, Game)(setup)
    return game


def _same_turn(one: State, other: State) -> bool:
    return (one.turn, one.turns) == (other.turn, other.turns)


class Step(NamedTuple):
    """A match at one point of its log.

    `unplayed` holds the turn's throws that no decision has used yet: a correction keeps them.
    """

    game: Game[Any]
    state: Any
    luck: Luck
    unplayed: tuple[str, ...] = ()
    playing_on: bool = False
    ended: Outcome | None = None
    """How people ended the game by their own word, or by calling the last rounds."""
    last_turn: int | None = None
    """Once the last rounds are called: `state.turns` at their end."""
    version: int = VERSION
    """It is 2 where an earlier release called the last rounds, so that they keep their result."""

    @property
    def may_call_last_rounds(self) -> bool:
        return self.last_turn is None and self.game.setup.title.has_family_rules and not self.over

    @property
    def sun_has_set(self) -> bool:
        return self.last_turn is not None and self.state.turns >= self.last_turn

    @property
    def asks_furthest(self) -> bool:
        """A helper cannot measure who has won the last rounds."""
        return self.sun_has_set and not self.over

    @property
    def outcome(self) -> Outcome | None:
        outcome = self.ended or self.game.outcome(self.state)
        return outcome if outcome and outcome.final else self.game.walkover(self.state) or outcome

    @property
    def over(self) -> bool:
        return self._stops_play(self.outcome)

    def _stops_play(self, outcome: Outcome | None) -> bool:
        return outcome is not None and (outcome.final or not self.playing_on)

    @property
    def only_computers_left(self) -> bool:
        """Whether the game goes on although every person in it has finished or dropped out."""
        game, outcome = self.game, self.outcome
        done = {*(outcome.places if outcome else ()), *game.retired(self.state)}
        return not self.over and bool(game.setup.people) and done.issuperset(game.setup.people)

    @property
    def movable(self) -> Any:
        """The state in which a piece may be tried: after a throw, even one of three that missed. Or None."""
        game, state = self.game, self.state
        if not isinstance(game, BoardGame):
            return None
        if not game.chance(state):
            return state
        return game.with_miss(state, faces_of(self.unplayed[-1])[0]) if self.unplayed else None

    def after(self, entry: str, events: Events = None) -> "Step":
        """The next step, or a `Fault` if the entry cannot stand here."""
        step = self._after(entry, events)
        if not step.sun_has_set or step.ended:
            return step
        outcome = step.outcome
        if outcome is None and not isinstance(step.game, Helper):
            outcome = sunset.furthest(step.game, step.state, step.version)
        return step._replace(ended=outcome and outcome._replace(final=True))

    def _after(self, entry: str, events: Events) -> "Step":
        game = self.game
        if entry.startswith(f"{FIX} ") and isinstance(game, BoardGame) and not self.ended:
            return self._corrected(game, Correction.read(entry), events)
        # A walkover refuses nothing, since a saved log may have the last player throwing on.
        outcome = self.ended or game.outcome(self.state)
        if self._stops_play(outcome):
            if entry == PLAY_ON and outcome and not outcome.final:
                return self._replace(playing_on=True)
            raise Illegal(NOT_NOW)
        if ruled := self._ruled(entry, outcome):
            return ruled
        if entry == STOP_TRACKING and game.setup.mode == "referee":
            helper: Helper[Any] = game.setup.title.part("helper", Helper)(game.setup.as_helper())
            return self._replace(game=helper, state=helper.take_over(game, self.state), unplayed=())
        if isinstance(game, BoardGame) and (attempt := Attempt.read(entry, ALLOW)):
            return self._allowed(game, attempt, events)
        return self._played(entry, events)

    def _ruled(self, entry: str, outcome: Outcome | None) -> "Step | None":
        """The step after people's word on how the game ends, if the entry is that."""
        if entry == END:
            return self._replace(ended=(outcome or Outcome(()))._replace(final=True))
        if entry == sunset.LAST_ROUNDS and self.may_call_last_rounds:
            return self._replace(last_turn=sunset.last_turn(self.game, self.state))
        if self.sun_has_set and not entry.startswith("winner "):
            if named := sunset.named_furthest(self.game, entry):
                return self._replace(ended=named)
            raise Illegal(NOT_NOW)
        winner = self._declared_winner(entry)
        return self._replace(ended=Outcome((winner,))) if winner else None

    def _declared_winner(self, entry: str) -> str | None:
        """A helper marks its own winners. This is for rules that serve as their own helper."""
        if self.game.setup.mode != "helper" or isinstance(self.game, Helper):
            return None
        return next((seat for seat in self.game.seats if entry == f"winner {seat}"), None)

    def _played(self, action: str, events: Events) -> "Step":
        game, before, luck, unplayed = self.game, self.state, self.luck, self.unplayed
        chance = game.chance(before)
        if chance and action in chance.outcomes:
            luck = luck.after(chance)
            kept = isinstance(chance, Throw) and isinstance(game, BoardGame) and game.keeps_throws(before)
            unplayed = (*unplayed, action) if kept else ()
            if isinstance(chance, Throw) and events is not None:
                events.append(Threw(game.actor(before), chance.dice, faces_of(action)))
        elif not chance and action in game.actions(before):
            unplayed = ()
        elif action not in game.asides(before):
            raise Illegal(game.refusal(before, action))
        state = game.apply(before, action, events)
        unplayed = unplayed if _same_turn(before, state) else ()
        return self._replace(state=state, luck=luck, unplayed=unplayed)

    def _allowed(self, game: BoardGame[Any], attempt: Attempt, events: Events) -> "Step":
        (piece, target), before = attempt, self.movable
        if before is None or target is None or not game.could_land(before, piece, target):
            raise Illegal(NOT_NOW)
        state = game.allow(before, piece, target)
        if events is not None:
            events.append(game.difference(self.state, state, attempt))
        return self._replace(state=state, unplayed=())

    def _corrected(self, game: BoardGame[Any], correction: Correction, events: Events) -> "Step":
        if _VERSION_1_FLAGS.isdisjoint(correction.position):
            state = game.state_from(correction.position, correction.turn, self.state)
        else:
            state = game.read_overruling(self.state, correction)
        if events is not None:
            events.append(game.difference(self.state, state, Attempt.allowed_in(correction.position)))
        kept: list[str] = []
        outcome = game.outcome(state)
        for throw in () if outcome and outcome.final else correction.throws:
            chance = game.chance(state)
            if not (_same_turn(self.state, state) and chance and throw in chance.outcomes):
                break
            state = game.apply(state, throw)
            kept.append(throw)
        return self._replace(state=state, unplayed=tuple(kept))
