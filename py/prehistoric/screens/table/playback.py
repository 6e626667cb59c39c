"""A session as people see and hear it: each event staged at the chosen pace."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from typing import Any

from prehistoric.computer.search import Thinking
from prehistoric.computer.slices import in_slices
from prehistoric.core.chance import Throw
from prehistoric.core.events import Event, LostThrow, Threw
from prehistoric.core.game import PASS, Game
from prehistoric.core.helper import BY_HAND
from prehistoric.core.match import Match
from prehistoric.core.setup import Setup
from prehistoric.core.sunset import LAST_ROUNDS
from prehistoric.drawing.addressing import named_once
from prehistoric.drawing.moment import Choice, Cue
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _, language
from prehistoric.screens.screen import App
from prehistoric.screens.table import errands
from prehistoric.screens.table.memory import recall_memory
from prehistoric.screens.table.talk import who_throws_next
from prehistoric.screens.table.unplayed import still_to_play
from prehistoric.screens.table.views.evening import furthest_choices, furthest_question
from prehistoric.session.clock import GameClock
from prehistoric.session.request import Request
from prehistoric.session.session import Presenter, Session

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
SHORTEST_THROW = 0.55
"""Long enough for a child's flurry of taps to make one throw."""
BREATH = 0.55
READING_TIME = 1.2
SENTENCES_IN_MIND = 4
"""A name that was spoken within so many sentences since the last tap is not spoken again."""


class Playback(Presenter):
    """The presenter that shows a match's events one after another.

    `cursor` is the step on show. It follows the match's own once that is saved.
    """

    def __init__(self, app: App, match: Match, save: Callable[[], Awaitable[None]] | None = None) -> None:
        self.app = app
        self.match = match
        self.clock = GameClock(match, app.device.seconds_in_view)
        self.session = Session(match, self, self.save, self.clock)
        self.cursor = match.cursor
        self.shown: tuple[Event, ...] = ()
        self.seconds = 0.0
        self.lifted: str | None = None
        """Whose secret hand is uncovered."""
        self.starting = False
        """Whether the work that makes the table busy has yet to take its first step."""
        self.speaks_throws = False
        """While the camera watches, people look at their board and not at the die on the screen."""
        self._save = save
        self._task: asyncio.Task[None] | None = None
        self._cast: tuple[Game[Any], Setup, Scene[Any, Any]] | None = None
        self._prompted = ""
        self._spoken: deque[str] = deque(maxlen=SENTENCES_IN_MIND)

    # What is on show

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
    def memory(self) -> Mapping[str, Any]:
        return recall_memory(self.app, self.match.setup)

    @property
    def viewer(self) -> str | None:
        """A lone person always sees their hand. Of several, only the one who lifted the curtain does."""
        game = self.scene.game
        if not game.has_secret_hands:
            return None
        return game.setup.people[0] if len(game.setup.people) == 1 else self.lifted

    @property
    def behind_curtain(self) -> bool:
        game = self.match.game
        actor = game.actor(self.match.state)
        return game.has_secret_hands and actor != self.viewer and actor in game.setup.people

    @property
    def request(self) -> Request | None:
        """What waits for a tap now, if anything does."""
        return None if self.busy or self.match.step.over else self.session.request()

    @property
    def called_moves(self) -> tuple[str, ...]:
        """The forced moves that Referee has called, and that people will have made on their board."""
        request = self.request
        return request.forced if request else ()

    def choices(self, picks: tuple[str, ...]) -> tuple[Choice, ...]:
        request, match = self.request, self.match
        if request is None or (request.throw and not request.forced) or self.behind_curtain:
            return ()
        if request.is_errand:
            return (errands.done(request),)
        if match.step.asks_furthest:
            return tuple(furthest_choices(self.scene, match.state, picks))
        choices = self.scene.choices(match.game.view(match.state, self.viewer), picks)
        if not self.declining_throw:
            return tuple(choices)
        throw = Choice(PASS, _("no, next throw"), icon("ui-die"))
        return tuple(throw if choice.value == PASS else choice for choice in choices)

    @property
    def declining_throw(self) -> Throw | None:
        """The app's next throw, where one tap declines an offer and makes that throw."""
        following = self.request and self.request.declined_by
        if following and following.thrower and not self.match.setup.player(following.thrower).real_dice:
            return following.throw
        return None

    # Running the session

    def play(self, *entries: str, confirming: Sequence[str] = ()) -> None:
        """Enter these and carry on. A `Fault` changes nothing."""
        self.session.check(*confirming, *entries)
        self.cursor = min(self.cursor, self.match.cursor)
        self.run(self._then_ask(lambda: self.session.play(*entries, confirming=confirming)))

    def resume(self) -> None:
        """Show the match as it now stands, after an undo or a redo."""
        self.lifted = None
        self.app.device.speaker.hush()
        self.run(self._then_ask(self.session.resume))

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """The table is busy until the work is done. Whatever it was doing is cancelled."""
        self.stop()
        self._spoken.clear()
        self.starting = True
        self._task = self.app.spawn(self._while_busy(work))
        self._task.add_done_callback(lambda _task: work.close())

    def stop(self) -> None:
        self.shown = ()
        if self._task:
            self._task.cancel()

    async def save(self) -> None:
        self.clock.update()
        if self._save:
            await self._save()
        self.cursor = self.match.cursor

    async def _while_busy(self, work: Coroutine[Any, Any, None]) -> None:
        self.starting = False
        try:
            await work
        finally:
            if self._task is asyncio.current_task():
                self._task = None

    async def _then_ask(self, playing: Callable[[], Awaitable[None]]) -> None:
        await playing()
        self.ask()

    def ask(self) -> None:
        """Say what is expected of people. The same prompt is not spoken twice running."""
        step, narrator, request = self.match.step, self.scene.narrator, self.session.request()
        view = step.game.view(step.state, None)
        if step.over and step.outcome:
            self.sound(Cue(sound="win"))
            self.say(narrator.verdict(view, step.outcome))
            return
        called = errands.called_aloud(narrator, request) if request else ""
        playing = still_to_play(self.match, self.match.cursor, request)
        if playing and request and request.thrower:
            then = who_throws_next(narrator, request.thrower) if request.thrower != playing else ""
            prompt = f"{called} {then}".strip()
        else:
            prompt = furthest_question() if step.asks_furthest else called or narrator.prompt(view)
        self.say(prompt, aloud=bool(called) or prompt != self._prompted)
        self._prompted = prompt

    # The session's presenter

    @property
    def takes_time(self) -> bool:
        return bool(self._pace) or not self.match.setup.people

    async def before_automatic_entry(self) -> None:
        await self._hold(BREATH * self._pace)

    async def wait_for(self, thinking: Thinking[str]) -> str:
        return await in_slices(self.app.device, thinking)

    async def show(self, entry: str, events: Sequence[Event]) -> None:
        before = self.match.steps[self.match.cursor - 1]
        for event in events:
            await self._stage(before.game.view_event(event, self.viewer), before.game.view_event(event, None))
        self.shown = ()
        if entry == LAST_ROUNDS:
            self.sound(Cue(sound="chime"))
            self.say(_("The sun is setting. These are the last rounds."))
            await self._hold(2 * READING_TIME * self._pace)
        if entry == BY_HAND and self._pace:
            await self._hold(SHORTEST_THROW)
        if self.match.game.actor(self.match.state) != before.game.actor(before.state):
            self.lifted = None

    def say(self, sentence: str, *, aloud: bool = True) -> None:
        if sentence:
            self.app.device.announce(sentence)
            if aloud and self.app.settings.speech and self.app.settings.sound:
                self._spoken.append(sentence)
                self.app.device.speaker.say(self._named_once(self._spoken)[-1], language())

    def _named_once(self, sentences: Iterable[str]) -> list[str]:
        return named_once(sentences, map(self.scene.narrator.name, self.match.setup.seats))

    def sound(self, cue: Cue, seconds: float = 0.0) -> None:
        if cue.sound and self.app.settings.sound:
            self.app.device.speaker.play(cue.sound, cue.times if seconds else 1, seconds)

    async def _stage(self, event: Event, in_public: Event) -> None:
        cue = self.scene.cue(event)
        self.shown += (event,)
        self.seconds = cue.seconds * self._pace
        if isinstance(event, Threw) and self._pace:
            self.seconds = max(self.seconds, SHORTEST_THROW)
        if isinstance(event, LostThrow) and self.session.request() is None:
            self.seconds += READING_TIME * self._pace  # Nobody's tap will hold the explanation on view.
        aloud = cue.spoken or (self.speaks_throws and isinstance(event, Threw))
        self.say(self.scene.narrator.tell(in_public), aloud=aloud)
        self.sound(cue, self.seconds)
        await self._hold(self.seconds)

    async def _hold(self, seconds: float) -> None:
        if seconds or not self.match.setup.people:
            self.app.paint()
            await self.app.device.pause(seconds)

    @property
    def _pace(self) -> float:
        return PACES[self.app.settings.pace]
