"""The one loop that plays a match."""

from collections.abc import Awaitable, Callable, Sequence
from functools import reduce
from random import Random

from prehistoric.computer.levels import think
from prehistoric.computer.search import Thinking, at_once
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Draw, Throw
from prehistoric.core.events import Event
from prehistoric.core.game import PASS
from prehistoric.core.match import Match
from prehistoric.core.position import Position
from prehistoric.core.setup import Setup
from prehistoric.core.step import Step
from prehistoric.core.strategy import strategy_for
from prehistoric.core.sunset import LAST_ROUNDS
from prehistoric.session.clock import GameClock
from prehistoric.session.lookahead import Line, Stop, lines
from prehistoric.session.request import Request


class Presenter:
    """The base of whatever shows a session to people. This one shows nothing, and never waits."""

    @property
    def takes_time(self) -> bool:
        """Whether people see each entry, so that it must be saved first."""
        return False

    async def before_automatic_entry(self) -> None:
        """A forced move or a computer's turn is coming."""

    async def wait_for(self, thinking: Thinking[str]) -> str:
        return at_once(thinking)

    async def show(self, entry: str, events: Sequence[Event]) -> None:
        """The match's newest entry, and what it made happen."""


class Session:
    """The loop that runs a match.

    It takes people's entries, then plays whatever needs nobody, until someone is asked again.
    """

    def __init__(
        self,
        match: Match,
        presenter: Presenter | None = None,
        save: Callable[[], Awaitable[None]] | None = None,
        clock: GameClock | None = None,
    ) -> None:
        self.match = match
        self._presenter = presenter or Presenter()
        self._saver = save
        self._clock = clock
        self._unsaved = False

    @classmethod
    def at(cls, setup: Setup, position: Position, turn: str) -> "Session":
        """A session at the start of a seat's turn in mid-game. A position that cannot be is a `Fault`."""
        return cls(Match.at(setup, position, turn))

    def check(self, *entries: str) -> None:
        """Raise the `Fault` that these entries would meet."""
        reduce(Step.after, entries, self.match.step)

    async def play(self, *entries: str, confirming: Sequence[str] = ()) -> None:
        """`confirming` come first, and are not shown: people have made those moves on their own board."""
        for entry in confirming:
            self.match.play(entry)
        for entry in entries:
            await self._enter(entry)
        while self.request() is None:
            entry = await self._automatic_entry()
            if self._errand(entry):
                self.match.intend(entry)
                break
            await self._enter(entry)
            if not self.match.setup.people or (entries and self.match.step.only_computers_left):
                await self._mind_the_clock()
        if entries:  # Only a move calls the last rounds, so that undo can get past the call.
            await self._mind_the_clock()
        await self._save_changes()

    async def resume(self) -> None:
        """Carry on after the match was changed from outside, as by undo."""
        self._unsaved = True
        await self._save_changes()
        await self.play()

    async def best_action(self, level: str) -> str:
        """What a computer of this level would do now. The same moment always gets the same answer."""
        match = self.match
        random = Random(f"{match.seed}/computer/{match.cursor}")
        return await self._presenter.wait_for(think(strategy_for(match.game), match.state, level, random))

    def request(self) -> Request | None:
        """What people are asked for now. None while the app can carry on by itself."""
        step = self.match.step
        if self.match.needs_person():
            return _throw_at(step) or Request(declined_by=self._declining_throw())
        if step.intended:
            return self._errand(step.intended)
        if step.game.setup.mode != "referee":
            return None
        # In an older save Undo may have stopped at a computer's throw. Making it would lose the Redo.
        return (_throw_at(step) if self.match.can_redo else None) or self._called_moves()

    def _called_moves(self) -> Request | None:
        """People's forced moves, if they must be made before a throw or a computer's decision."""
        (line,) = self.look_ahead(until=_is_not_forced)
        called, throw = Request(forced=line.entries, foreseen=line.events()), _throw_at(line.step)
        if throw and throw.thrower and self._waits_for_throw(throw.thrower):
            return called._replace(thrower=throw.thrower, throw=throw.throw)
        computer_follows = not line.step.over and _is_computers(line.step)
        return called if computer_follows and _takes_a_hand(called) else None

    def _declining_throw(self) -> Request | None:
        """At a printed board, the next person's throw says that a field's action was not wanted."""
        step = self.match.step
        game, is_open = step.game, step.game.setup.mode == "referee" and not step.over
        if not (is_open and isinstance(game, BoardGame) and game.is_optional(step.state)):
            return None
        throw = _throw_at(step.after(PASS))
        is_persons = throw and throw.thrower and self._waits_for_throw(throw.thrower)
        return throw._replace(forced=(PASS,)) if throw and is_persons else None

    def _waits_for_throw(self, seat: str) -> bool:
        player = self.match.setup.player(seat)
        return player.level is None or player.real_dice

    def _errand(self, entry: str) -> Request | None:
        """What a computer must ask of people before this entry counts, with the draws that it leads to."""
        step = self.match.step
        if step.game.setup.mode != "referee" or step.game.chance(step.state) or not _is_computers(step):
            return None
        line = Line((step,)).after(entry)
        while isinstance(draw := line.step.game.chance(line.step.state), Draw) and draw.by == "app":
            line = line.after(line.step.luck.decide(draw))
        errand = Request(forced=line.entries, foreseen=line.events(), asker=step.game.actor(step.state))
        return errand if _takes_a_hand(errand) else None

    def look_ahead(self, faces: Sequence[int] = (), *, until: Stop) -> list[Line]:
        """Every way in which play can go on if the dice show these faces. The match stays as it is."""
        return list(lines(Line((self.match.step,), faces=tuple(faces)), until))

    async def _mind_the_clock(self) -> None:
        if self._clock and self._clock.is_time_for_last_rounds():
            await self._enter(LAST_ROUNDS)

    async def _automatic_entry(self) -> str:
        game, state = self.match.game, self.match.state
        chance = game.chance(state)
        if chance is None or chance.by != "app":
            await self._presenter.before_automatic_entry()
        if chance:
            return self.match.by_chance()
        actions, level = game.actions(state), game.setup.player(game.actor(state)).level
        if level is None or len(actions) == 1:
            return actions[0]
        if level == "hard":  # The only level that thinks for long enough to be interrupted.
            await self._save_changes()
        return await self.best_action(level)

    async def _enter(self, entry: str) -> None:
        events, self._unsaved = self.match.play(entry), True
        if self._presenter.takes_time:
            await self._save_changes()
        await self._presenter.show(entry, events)

    async def _save_changes(self) -> None:
        if self._unsaved and self._saver:
            await self._saver()
        self._unsaved = False


def _throw_at(step: Step) -> Request | None:
    chance = None if step.over or step.sun_has_set else step.game.chance(step.state)
    return Request(step.game.actor(step.state), chance) if isinstance(chance, Throw) else None


def _is_not_forced(line: Line) -> bool:
    """Whether anything but a person's forced move comes next."""
    game, state = line.step.game, line.step.state
    if line.step.over or game.chance(state) or _is_computers(line.step):
        return True
    return game.waits(state) or len(game.actions(state)) > 1


def _is_computers(step: Step) -> bool:
    return step.game.actor(step.state) not in step.game.setup.people


def _takes_a_hand(request: Request) -> bool:
    return any(event.takes_a_hand for event in request.foreseen)
