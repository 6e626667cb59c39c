"""A match is its set-up, a seed and a log. Undo, redo and replay are written here, once."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import replace
from functools import reduce
from typing import Any

from prehistoric.core.board import Board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Draw, Luck
from prehistoric.core.events import Event
from prehistoric.core.fault import N_, Fault
from prehistoric.core.game import Game
from prehistoric.core.helper import Helper
from prehistoric.core.position import Correction, Position
from prehistoric.core.setup import Setup
from prehistoric.core.step import VERSION, Step, game_for


class Match:
    """One game being played: a set-up, a seed and a log.

    `log[:cursor]` is in force and the rest was undone. `steps[n]` is the moment before `log[n]`.
    """

    def __init__(
        self,
        setup: Setup,
        seed: int,
        log: Iterable[str] = (),
        cursor: int | None = None,
        version: int = VERSION,
    ) -> None:
        luck = Luck(seed)
        if setup.first is None and setup.title.by_lot:
            setup = replace(setup, first=luck.decide(Draw("lot", setup.seats)))
        self.setup = setup
        self.seed = seed
        self.assisted = False
        """Whether anyone has had a hint or taken something back, so that no record can be set."""
        self.seconds_played = 0.0
        """Counted only where the set-up has a time limit."""
        self.log = list(log)
        game = game_for(setup)
        self.steps = [Step(game, game.start(), luck, version=version, board=setup.board)]
        for number, entry in enumerate(self.log, 1):
            try:
                self.steps.append(self.steps[-1].after(entry))
            except Fault as fault:
                template = N_("Entry {number} of the game, “{entry}”, breaks the rules.")
                raise Fault(template, number=number, entry=entry[:60]) from fault
        self.cursor = len(self.log) if cursor is None else cursor

    @classmethod
    def at(cls, setup: Setup, position: Position, turn: str) -> "Match":
        """A match from a position in mid-game. It cannot be saved: a save always begins at the start."""
        match = cls(setup, seed=0)
        assert isinstance(match.game, BoardGame)
        match.steps = [match.step._replace(state=match.game.state_from(position, turn), playing_on=True)]
        return match

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def game(self) -> Game[Any]:
        return self.step.game

    @property
    def state(self) -> Any:
        return self.step.state

    def play(self, entry: str) -> list[Event]:
        """Log an entry in place of whatever was undone, and tell what happened. A `Fault` changes nothing."""
        events: list[Event] = []
        step = self.step.after(entry, events)
        self.log[self.cursor :] = [entry]
        self.cursor += 1
        self.steps[self.cursor :] = [step]
        return events

    def intend(self, action: str) -> None:
        """Note a computer's decision, which is logged once people have carried it out."""
        self.steps[self.cursor] = self.step._replace(intended=action)

    def use_board(self, board: Board) -> None:
        """Give a match its board, before Referee first takes over. What was undone may not fit, and goes."""
        if board != self.setup.board:
            assert all(step.tracked is None for step in self.steps[: self.cursor + 1])
            self.setup = replace(self.setup, board=board)
            self.steps = [step._replace(board=board) for step in self.steps[: self.cursor + 1]]
            del self.log[self.cursor :]

    def rewind_for(self, cursor: int, entries: Iterable[str]) -> bool:
        """Go back to the step from which these entries are to be played, unless they no longer fit there."""
        if cursor > self.cursor:
            return False
        try:
            reduce(Step.after, entries, self.steps[cursor])
        except Fault:
            return False
        self.cursor = cursor
        return True

    def up_to(self, cursor: int) -> "Match":
        """A copy that ends at an earlier step."""
        match = copy(self)
        match.log, match.steps = self.log[:cursor], self.steps[: cursor + 1]
        match.cursor = len(match.log)
        return match

    def use_real_dice(self, seats: Collection[str]) -> None:
        """Say who throws a real die. The log is played again, so that each step's game knows it too."""
        players = tuple(replace(each, real_dice=each.colour in seats) for each in self.setup.players)
        self.setup = replace(self.setup, players=players)
        self.steps = Match(self.setup, self.seed, self.log, version=self.steps[0].version).steps

    def by_chance(self) -> str:
        """What the coming throw or draw will be."""
        chance = self.game.chance(self.state)
        assert chance is not None
        return self.step.luck.decide(chance)

    def correction(self, position: Position, turn: str | None = None) -> str:
        """The entry that imposes a position. A throw still counts, unless the turn is given to someone."""
        if turn is not None:
            return Correction(position, turn).entry
        return Correction(position, self.game.seats[self.state.turn], self.step.unplayed).entry

    def events_of(self, index: int) -> list[Event]:
        """What `log[index]` made happen."""
        events: list[Event] = []
        self.steps[index].after(self.log[index], events)
        return events

    def needs_person(self, index: int | None = None) -> bool:
        """Whether play stands still at this step until somebody taps."""
        step = self.step if index is None else self.steps[index]
        game, state = step.game, step.state
        if step.over or step.sun_has_set:
            return True
        by_person = game.actor(state) in game.setup.people
        chance = game.chance(state)
        if chance is None:
            waits = game.waits(state) and bool(game.setup.people)
            return waits or (by_person and len(game.actions(state)) > 1)
        if chance.by == "app":
            return False
        needs_a_hand = chance.by == "hand" or self.setup.player(game.actor(state)).real_dice
        return by_person or (needs_a_hand and game.setup.mode == "referee")

    @property
    def can_undo(self) -> bool:
        return self._last_tap() is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.log)

    def undo(self) -> None:
        """Go back to before a person's last tap, past the moves that the app made by itself."""
        index = self._last_tap()
        if index is not None:
            self.cursor = index
            # In Helper it only mends a slip of the finger.
            self.assisted |= not isinstance(self.game, Helper)

    def redo(self) -> None:
        later = range(self.cursor + 1, len(self.log))
        self.cursor = next((index for index in later if self._was_tapped(index)), len(self.log))

    def _last_tap(self) -> int | None:
        if not self.setup.people and self.setup.mode == "screen":
            return None
        for index in reversed(range(self.cursor)):
            if self._revealed(index):
                return None
            if self._was_tapped(index):
                return index
        return None

    def _revealed(self, index: int) -> bool:
        """Beside a real table the app hides nothing, so anything can be put right there."""
        game, state = self.steps[index].game, self.steps[index].state
        on_screen = game.setup.mode != "referee" and not isinstance(game, Helper)
        return on_screen and self._was_played(index) and game.reveals(state, self.log[index])

    def _was_tapped(self, index: int) -> bool:
        return self.needs_person(index) or not self._was_played(index) or self.was_errand(index)

    def was_errand(self, index: int) -> bool:
        """Whether the entry was a computer's decision that people carried out on their printed board."""
        game, state = self.steps[index].game, self.steps[index].state
        if game.setup.mode != "referee" or game.chance(state) or game.actor(state) in game.setup.people:
            return False
        return self._was_played(index) and any(event.takes_a_hand for event in self.events_of(index))

    def _was_played(self, index: int) -> bool:
        """Whether the entry was the game's own next step, rather than people's word from outside."""
        game, state = self.steps[index].game, self.steps[index].state
        chance = game.chance(state)
        return self.log[index] in (chance.outcomes if chance else game.actions(state))
