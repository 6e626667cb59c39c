"""`#/replay/KEY`: stepping through a finished game on its own scene."""

import asyncio
from collections.abc import Coroutine, Mapping
from typing import Any

from prehistoric.core.board import Point
from prehistoric.core.events import Event
from prehistoric.core.fault import Fault
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.drawing.addressing import named_once
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.screens.replay.chart import ProgressChart, step_at
from prehistoric.screens.replay.view import Still, replay_page
from prehistoric.screens.screen import Screen
from prehistoric.screens.table import recap
from prehistoric.screens.table.playback import BREATH, PACES

MOST_SAMPLES = 80


def race_of(match: Match) -> ProgressChart:
    """Everyone's progress as an onlooker could judge it, for as long as the pieces were tracked."""
    game = match.steps[0].game
    last = max(index for index in range(match.cursor + 1) if match.steps[index].game is game)
    if isinstance(game, Helper) or not last:
        return ProgressChart(match.cursor, [], {})
    steps = sorted({round(last * sample / MOST_SAMPLES) for sample in range(MOST_SAMPLES + 1)})
    views, strategy = [game.view(match.steps[index].state, None) for index in steps], strategy_for(game)
    lines = {seat: [strategy.progress(view, seat) for view in views] for seat in game.seats}
    return ProgressChart(match.cursor, steps, lines)


class ReplayScreen(Screen):
    """The screen that steps through a finished game."""

    cursor = 0
    shown: tuple[Event, ...] = ()
    seconds = 0.0
    playing = False
    _task: asyncio.Task[None] | None = None
    _staged: object = None

    async def open(self) -> None:
        self.match = await self.app.games.read(self.route.subject)
        if self.match.step.outcome is None:
            # Its past would give away hands, and cards that have been turned back.
            raise Fault(_("This game is still being played. Look back when it is over."))
        self.race = race_of(self.match)
        games = {step.game for step in self.match.steps}
        self._scenes = {game: scene_for(game, self.match.setup) for game in games}
        memory = self.app.settings.recall(f"game/{self.match.setup.title.id}")
        for scene in self._scenes.values():
            scene.narrator.memory = memory if isinstance(memory, dict) else {}
        # Undo takes back an ending by agreement, and then the secrets matter again.
        played_out = self.match.game.outcome(self.match.state)
        self._discreet = not (played_out and played_out.final)
        self._whole_turns = self._discreet and self._has_glimpses()

    def _has_glimpses(self) -> bool:
        """Whether people were shown something that the written log leaves to their memory."""
        for index, step in enumerate(self.match.steps[: self.match.cursor]):
            narrator = self._scenes[step.game].narrator
            if type(narrator).record is Narrator.record:  # It keeps everything: spare a long game the search.
                continue
            if any(narrator.record(event) != narrator.tell(event) for event in self.match.events_of(index)):
                return True
        return False

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.match.setup.shown_as

    def title(self) -> str:
        return _("Look back")

    @property
    def scene(self) -> Scene[Any, Any]:
        return self._scenes[self.match.steps[self.cursor].game]

    def render(self) -> Markup:
        scenery_is_drawn, self._staged = self._staged is self.scene, self.scene
        still = Still(
            key=self.route.subject,
            scene=self.scene,
            moment=self._moment(),
            cursor=self.cursor,
            actor=self._actor(),
            words=self._words(),
            throw=recap.last_throw(self.match, self.cursor),
            playing=self.playing,
            scenery_is_drawn=scenery_is_drawn,
        )
        return replay_page(still, self.race)

    def on_first(self) -> None:
        self._jump(0)

    def on_previous(self) -> None:
        self._jump(self.cursor - 1)

    def on_next(self) -> None:
        self._run(self._advance())

    def on_last(self) -> None:
        self._jump(self.match.cursor)

    def on_input(self, _name: str, step: str) -> None:
        self._jump(int(step))

    def on_chart(self, _value: str, point: Point | None) -> None:
        if point:
            self._jump(step_at(self.race, point))

    def on_play(self) -> None:
        if self.playing:
            self._stop()
        else:
            self._run(self._play())
            self.playing = True

    def _jump(self, cursor: int) -> None:
        self._stop()
        self.cursor = min(max(cursor, 0), self.match.cursor)
        self.app.device.announce(self._words())

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self.shown, self.playing = (), False

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        self._stop()
        self._task = self.app.spawn(work)

    async def _play(self) -> None:
        if self.cursor == self.match.cursor:
            self.cursor = 0
        while self.cursor < self.match.cursor:
            await self._advance()
            self.app.paint()
            await self.app.device.pause(BREATH * (self._pace or PACES["fast"]))
        self.playing = False

    async def _advance(self) -> None:
        if self.cursor == self.match.cursor:
            return
        self.cursor += 1
        self.app.device.announce(self._words())
        for event in () if self._whole_turns else self.match.events_of(self.cursor - 1):
            cue = self.scene.cue(event)
            self.shown += (self.scene.game.view_event(event, self._viewer()),)
            self.seconds = cue.seconds * self._pace
            if cue.sound and self.app.settings.sound:
                self.app.device.speaker.play(cue.sound, cue.times if self.seconds else 1, self.seconds)
            if self.seconds:
                self.app.paint()
                await self.app.device.pause(self.seconds)
        self.shown = ()

    def _actor(self) -> str:
        """Who made the step on show, or at the start who will."""
        step = self.match.steps[max(self.cursor - 1, 0)]
        return step.game.actor(step.state)

    def _viewer(self) -> str | None:
        return self._actor() if self.scene.game.has_secret_hands and not self._discreet else None

    def _state(self) -> Any:
        """A glimpse is over by the end of its turn, so with `_whole_turns` the stage waits until then."""
        steps, index = self.match.steps, self.cursor
        if self._whole_turns and index < self.match.cursor:
            while index and steps[index - 1].state.turns == steps[index].state.turns:
                index -= 1
        return steps[index].state

    def _moment(self) -> Moment[Any]:
        steps, game, viewer = self.match.steps, self.scene.game, self._viewer()
        return Moment(
            game.view(self._state(), viewer),
            viewer=viewer,
            before=game.view(steps[self.cursor - 1].state, viewer) if self.shown else None,
            shown=self.shown,
            seconds=self.seconds,
            portrait=self.app.device.portrait,
            memory=self.scene.narrator.memory,
        )

    def _words(self) -> str:
        step, narrator = self.match.steps[self.cursor], self.scene.narrator
        if step.over and step.outcome:
            return narrator.verdict(step.game.view(step.state, None), step.outcome)
        if not self.cursor:
            return _("This is how it began.")
        events = recap.public_events(self.match, self.cursor - 1)
        words = narrator.record if self._discreet else narrator.tell
        told = named_once(filter(None, map(words, events)), map(narrator.name, step.game.seats))
        return " ".join(told) or _("{name} is playing.", name=narrator.name(self._actor()))

    @property
    def _pace(self) -> float:
        return PACES[self.app.settings.pace]
