"""Playing a match forward: each entry is saved, then shown, until a person is needed again."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from random import Random
from typing import Any

from prehistoric.computer.levels import strategy_for, think
from prehistoric.core.board import Board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Event, LostThrow, Threw
from prehistoric.core.game import Game
from prehistoric.core.helper import BY_HAND
from prehistoric.core.match import Match
from prehistoric.core.setup import Setup
from prehistoric.core.step import Step
from prehistoric.drawing.moment import Cue
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import language
from prehistoric.screens.screen import App
from prehistoric.screens.table.turn import turn_of
from prehistoric.storage.games import SavedGame

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
SHORTEST_THROW = 0.55
"""Long enough for a child's flurry of taps to make one throw."""
BREATH = 0.55
READING_TIME = 1.2
SLICE_SECONDS, STEPS_PER_LOOK_AT_THE_CLOCK = 0.008, 8


def _board_at(step: Step) -> Board | None:
    """The board with whatever people have taught it so far."""
    game = step.game
    return (game.learned_board(step.state) or game.board) if isinstance(game, BoardGame) else None


class Playback:
    """`cursor` is the step on show. It follows the match's own once that is saved."""

    def __init__(self, app: App, saved: SavedGame) -> None:
        self.app = app
        self.saved = saved
        self.cursor = saved.match.cursor
        self.shown: tuple[Event, ...] = ()
        self.seconds = 0.0
        self.lifted: str | None = None
        """Whose secret hand is uncovered."""
        self.starting = False
        """Whether the work that makes the table busy has yet to take its first step."""
        self._task: asyncio.Task[None] | None = None
        self._cast: tuple[Game[Any], Setup, Scene[Any, Any]] | None = None
        self._prompted = ""
        self.board = _board_at(saved.match.step)

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def scene(self) -> Scene[Any, Any]:
        game, setup = self.match.steps[self.cursor].game, self.match.setup
        if self._cast is None or self._cast[0] is not game or self._cast[1] is not setup:
            self._cast = game, setup, scene_for(game, setup)
        scene = self._cast[2]
        scene.narrator.memory = self.memory
        return scene

    @property
    def viewer(self) -> str | None:
        """A lone person always sees their hand. Of several, only the one who lifted the curtain does."""
        game = self.scene.game
        if not game.has_secret_hands:
            return None
        return game.setup.people[0] if len(game.setup.people) == 1 else self.lifted

    @property
    def memory(self) -> Mapping[str, Any]:
        memory = self.app.settings.recall(f"game/{self.match.setup.title.id}")
        return memory if isinstance(memory, dict) else {}

    async def keep(self, memory: Mapping[str, Any]) -> None:
        await self.app.settings.remember(f"game/{self.match.setup.title.id}", dict(memory))

    def play(self, *entries: str, confirming: Sequence[str] = ()) -> None:
        """Enter these and carry on; what is only confirmed was shown already. A `Fault` changes nothing."""
        step = self.match.step
        for entry in (*confirming, *entries):
            step = step.after(entry)
        self.cursor = min(self.cursor, self.match.cursor)
        self.run(self._carry_on(confirming, entries))

    def settle(self) -> None:
        """Show the match as it now stands, after an undo or a change of its set-up."""
        self.lifted = None
        self.app.device.speaker.hush()
        self.run(self._settle())

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """The table is busy until the work is done. Whatever it was doing is cancelled."""
        if self._task:
            self._task.cancel()
        self.shown, self.starting = (), True
        self._task = self.app.spawn(self._while_busy(work))
        self._task.add_done_callback(lambda _task: work.close())

    async def think(self, level: str) -> str:
        """The computer's choice, searched in slices so that the page stays alive."""
        match, device = self.match, self.app.device
        random = Random(f"{match.seed}/computer/{match.cursor}")
        thinking = think(strategy_for(match.game), match.state, level, random)
        deadline = device.now() + SLICE_SECONDS
        try:
            while True:
                for _ in range(STEPS_PER_LOOK_AT_THE_CLOCK):
                    next(thinking)
                if device.now() > deadline:
                    await device.pause(0)
                    deadline = device.now() + SLICE_SECONDS
        except StopIteration as done:
            return str(done.value)

    def say(self, sentence: str, *, aloud: bool = True) -> None:
        if sentence:
            self.app.device.announce(sentence)
            if aloud and self.app.settings.speech and self.app.settings.sound:
                self.app.device.speaker.say(sentence, language())

    def sound(self, cue: Cue, seconds: float = 0.0) -> None:
        if cue.sound and self.app.settings.sound:
            self.app.device.speaker.play(cue.sound, cue.times if seconds else 1, seconds)

    async def _while_busy(self, work: Coroutine[Any, Any, None]) -> None:
        self.starting = False
        try:
            await work
        finally:
            if self._task is asyncio.current_task():
                self._task = None

    async def _settle(self) -> None:
        await self._save()
        await self._carry_on((), ())

    async def _carry_on(self, confirming: Sequence[str], entries: Sequence[str]) -> None:
        for entry in confirming:
            self.match.play(entry)
        for entry in entries:
            await self._enter(entry)
        while turn_of(self.match) is None:
            await self._enter(await self._next_entry())
        self._hand_over()
        await self._remember()

    async def _next_entry(self) -> str:
        game, state = self.match.game, self.match.state
        chance = game.chance(state)
        if chance is None or chance.by != "app":
            await self._hold(BREATH * self._pace)
        if chance:
            return self.match.by_chance()
        actions = game.actions(state)
        level = game.setup.player(game.actor(state)).level
        return await self.think(level) if level and len(actions) > 1 else actions[0]

    async def _enter(self, entry: str) -> None:
        game, actor = self.match.game, self.match.game.actor(self.match.state)
        events = self.match.play(entry)
        await self._save()
        for event in events:
            await self._stage(game.view_event(event, self.viewer), game.view_event(event, None))
        self.shown = ()
        if entry == BY_HAND and self._pace:
            await self._hold(SHORTEST_THROW)
        if self.match.game.actor(self.match.state) != actor:
            self.lifted = None

    async def _save(self) -> None:
        await self.saved.save(over=self.match.step.over)
        self.cursor = self.match.cursor
        known, self.board = self.board, _board_at(self.match.step)
        if known and self.board and known is not self.board and known != self.board:
            await self.app.boards.keep_learned(known, self.board)

    async def _stage(self, event: Event, in_public: Event) -> None:
        cue = self.scene.cue(event)
        self.shown += (event,)
        self.seconds = cue.seconds * self._pace
        if isinstance(event, Threw) and self._pace:
            self.seconds = max(self.seconds, SHORTEST_THROW)
        if isinstance(event, LostThrow) and turn_of(self.match) is None:
            self.seconds += READING_TIME * self._pace  # Nobody's tap will hold the explanation on view.
        self.say(self.scene.narrator.tell(in_public), aloud=cue.spoken)
        self.sound(cue, self.seconds)
        await self._hold(self.seconds)

    async def _hold(self, seconds: float) -> None:
        if seconds or not self.match.setup.people:
            self.app.paint()
            await self.app.device.pause(seconds)

    def _hand_over(self) -> None:
        """Say what is expected of people now. The same prompt is not spoken twice running."""
        step, narrator, turn = self.match.step, self.scene.narrator, turn_of(self.match)
        view = step.game.view(step.state, None)
        if step.over and step.outcome:
            self.sound(Cue(sound="win"))
            self.say(narrator.verdict(view, step.outcome))
            return
        foreseen = turn.foreseen if turn else ()
        prompt = " ".join(filter(None, map(narrator.tell, foreseen))) or narrator.prompt(view)
        self.say(prompt, aloud=prompt != self._prompted)
        self._prompted = prompt

    async def _remember(self) -> None:
        step = self.match.step
        if step.over and (memory := self.scene.remember(step.state, self.memory)) != self.memory:
            await self.keep(memory)

    @property
    def _pace(self) -> float:
        return PACES[self.app.settings.pace]
