"""One moment of a match, and what a log entry makes of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from prehistoric.core import sunset
from prehistoric.core.board import Board
from prehistoric.core.boardgame import ALLOW, Attempt, BoardGame
from prehistoric.core.chance import InferredThrow, Luck, Throw, faces_of
from prehistoric.core.events import Events, Threw
from prehistoric.core.fault import N_, Illegal, Refusal
from prehistoric.core.game import NOT_NOW, Game, Outcome, State
from prehistoric.core.helper import BY_HAND, Helper
from prehistoric.core.pieces import difference
from prehistoric.core.position import FIX, Correction
from prehistoric.core.rejudging import REJUDGE, LastThrow, can_rejudge, rejudged
from prehistoric.core.setup import Setup
from prehistoric.core.version1 import allowed_move_in

PLAY_ON = "play-on"
END = "end"
START_TRACKING, STOP_TRACKING = "start-tracking", "stop-tracking"
SUN_HAS_SET = Refusal("FA-3", N_("The last rounds are over."))
VERSION = 3
"""The saved game's version, which also says how its log is to be played."""


def game_for(setup: Setup) -> Game[Any]:
    """What this set-up plays: the game's helper, or its rules with whatever refereeing adds to them."""
    module = "refereeing" if setup.title.has_part("refereeing") else setup.title.module("rules", setup.mode)
    if setup.title.uses_helper(setup.mode, setup.options):
        module, setup = "helper", setup.as_helper()
    game: Game[Any] = setup.title.part(module, Game)(setup)
    return game


def _same_turn(one: State, other: State) -> bool:
    return (one.turn, one.turns) == (other.turn, other.turns)


def _with_throws(game: Game[Any], state: State, throws: Sequence[str]) -> tuple[State, tuple[str, ...]]:
    """The state after as many of these throws as its turn can take, and those throws."""
    begun = state
    for count, throw in enumerate(throws):
        chance = game.chance(state)
        if not (_same_turn(begun, state) and chance and throw in chance.outcomes):
            return state, tuple(throws[:count])
        state = game.apply(state, throw)
    return state, tuple(throws)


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
    board: Board | None = None
    """The match's board, on which Referee can take over from Helper."""
    tracked: tuple[Setup, Any] | None = None
    """Referee's set-up and state when people last stopped tracking."""
    last_throw: LastThrow | None = None
    intended: str | None = None
    """What a computer has decided here, and has asked people to do on their printed board."""

    @property
    def decisions(self) -> Sequence[str]:
        """The actions that people may carry out now. For a computer, that is only the one it asked for."""
        game, state = self.game, self.state
        if self.intended:
            return (self.intended,)
        actions = game.actions(state)
        is_theirs = game.actor(state) in game.setup.people or game.waits(state) or len(actions) == 1
        return actions if is_theirs else ()

    @property
    def may_call_last_rounds(self) -> bool:
        return self.last_turn is None and self.game.setup.title.has_family_rules and not self.over

    @property
    def sun_has_set(self) -> bool:
        game = self.game
        return self._turns_are_up and not (isinstance(game, Helper) and game.mid_move(self.state))

    @property
    def _turns_are_up(self) -> bool:
        return self.last_turn is not None and self.state.turns >= self.last_turn

    @property
    def can_rejudge(self) -> bool:
        game, last = self.game, self.last_throw
        return isinstance(game, Helper) and last is not None and can_rejudge(game, last, self.state)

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
        step = (self._replace(intended=None) if self.intended else self)._after(entry, events)
        if not step.sun_has_set or step.ended:
            return step
        game, outcome = step.game, step.outcome
        if outcome is None and not isinstance(game, Helper):
            outcome = sunset.furthest(game, step.state, step.version)
        elif outcome is None and isinstance(game, Helper):
            outcome = sunset.by_the_score(game, step.state, step.version)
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
            return self._untracked()
        if entry == START_TRACKING and isinstance(game, Helper) and self.board:
            return self._tracked(game, self.board)
        if entry == REJUDGE and isinstance(game, Helper) and self.last_throw and self.can_rejudge:
            return self._rejudged(game, self.last_throw, events)
        if isinstance(game, BoardGame) and (attempt := Attempt.read(entry, ALLOW)):
            return self._allowed(game, attempt, events)
        return self._played(entry, events)

    def _ruled(self, entry: str, outcome: Outcome | None) -> "Step | None":
        """The step after people's word on how the game ends, if the entry is that."""
        if entry == END:
            return self._replace(ended=(outcome or Outcome(()))._replace(final=True))
        if entry == sunset.LAST_ROUNDS and self.may_call_last_rounds:
            return self._replace(last_turn=sunset.last_turn(self.game, self.state))
        if self._turns_are_up and isinstance(self.game, Helper):
            if named := sunset.named_furthest(self.game, self.state, entry, self.version):
                return self._replace(ended=named)
            if self.sun_has_set and not self._follows_the_last_move(entry):
                raise Illegal(SUN_HAS_SET)
        winner = self._declared_winner(entry)
        return self._replace(ended=Outcome((winner,))) if winner else None

    def _follows_the_last_move(self, entry: str) -> bool:
        """Whether an entry tells Helper what came of a move, such as a fight, and begins no other."""
        begins_a_turn = entry == BY_HAND or entry.startswith("turn ")
        return not begins_a_turn and entry in (REJUDGE, *self.game.asides(self.state))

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
            kept = isinstance(chance, Throw) and (
                not isinstance(game, BoardGame) or game.keeps_throws(before)
            )
            unplayed = (*unplayed, action) if kept else ()
            if isinstance(chance, Throw) and events is not None and not isinstance(action, InferredThrow):
                events.append(Threw(game.actor(before), chance.dice, faces_of(action)))
        elif not chance and action in game.actions(before):
            unplayed = ()
        elif not game.takes_aside(before, action):
            raise Illegal(game.refusal(before, action))
        state = game.apply(before, action, events)
        unplayed = unplayed if _same_turn(before, state) else ()
        last_throw = self.last_throw if action.startswith("toggle ") else None
        if isinstance(game, Helper) and action.startswith(("throw ", BY_HAND)):
            last_throw = LastThrow(before, action)
        return self._replace(state=state, luck=luck, unplayed=unplayed, last_throw=last_throw)

    def _rejudged(self, helper: Helper[Any], last: LastThrow, events: Events) -> "Step":
        state = rejudged(helper, last, self.state, events)
        goes_on = _same_turn(last.state, state) and last.entry != BY_HAND
        unplayed = (self.unplayed or (last.entry,)) if goes_on else ()
        return self._replace(state=state, unplayed=unplayed, last_throw=None)

    def _untracked(self) -> "Step":
        game = self.game
        helper: Helper[Any] = game.setup.title.part("helper", Helper)(game.setup.as_helper())
        state = helper.take_over(game, self.state)
        unplayed = self.unplayed if _same_turn(self.state, state) else ()
        return self._replace(game=helper, state=state, unplayed=unplayed, tracked=(game.setup, self.state))

    def _tracked(self, helper: Helper[Any], board: Board) -> "Step":
        """The pieces are where Referee last had them, or at the start, until a photo or Fix moves them."""
        setup, last = self.tracked or (helper.setup.as_referee(board), None)
        out = () if helper.rules_have_out else self.state.out
        game = game_for(replace(setup, departed=frozenset(helper.seats[seat] for seat in out)))
        state = helper.hand_over(self.state, game, last or game.start())
        throws = self.unplayed[max(len(self.unplayed) - helper.unplayed_throws(self.state), 0) :]
        state, _kept = _with_throws(game, state, throws)
        return self._replace(game=game, state=state, unplayed=throws, last_throw=None)

    def _allowed(self, game: BoardGame[Any], attempt: Attempt, events: Events) -> "Step":
        (piece, target), before = attempt, self.movable
        if before is None or target is None or not game.could_land(before, piece, target):
            raise Illegal(NOT_NOW)
        state = game.allow(before, piece, target)
        if events is not None:
            events.append(difference(game, self.state, state, attempt))
        return self._replace(state=state, unplayed=())

    def _corrected(self, game: BoardGame[Any], correction: Correction, events: Events) -> "Step":
        if old := allowed_move_in(game, correction):
            state = old.after(self.state)
        else:
            state = game.state_from(correction.position, correction.turn, self.state)
        if events is not None:
            events.append(difference(game, self.state, state, old.attempt if old else None))
        outcome = game.outcome(state)
        goes_on = _same_turn(self.state, state) and not (outcome and outcome.final)
        state, kept = _with_throws(game, state, correction.throws if goes_on else ())
        return self._replace(state=state, unplayed=kept)
