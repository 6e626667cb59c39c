"""Watching the table: the camera's loop, for any kind of game. No frame outlives the next one."""

import asyncio
from dataclasses import replace

from prehistoric.core.device import NoCameraError
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _, explain
from prehistoric.screens.table.camera.board import BoardObserver
from prehistoric.screens.table.camera.cards import CardObserver
from prehistoric.screens.table.camera.mistakes import Mistakes
from prehistoric.screens.table.camera.observer import Observer, Report
from prehistoric.screens.table.camera.throwing import AutomaticThrows
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views import watch as views
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.viewfinder.parts import why_no_camera

SHEET = "watch"
FRAME_SECONDS = 1 / 6
SHORTEST_REST = 0.02  # However slow the device is, it draws and takes taps between frames.
ADVICE_SECONDS = 2.0  # A passing hand or a bump is not worth a word.


class Watch:
    """The camera while it watches, with the table's handlers for starting and stopping it."""

    def __init__(self, taps: TableInput, mistakes: Mistakes) -> None:
        self.taps, self.mistakes = taps, mistakes
        self.playback, self.match, self.app = taps.playback, taps.playback.match, taps.playback.app
        self.throws = AutomaticThrows(taps)
        self.observer: Observer | None = None
        self._task: asyncio.Task[None] | None = None
        self._report, self._size = Report(), (1280, 720)
        self._advice, self._advice_since, self._advice_is_told = "", 0.0, False

    @property
    def parts(self) -> list[object]:
        return [self.throws, self.observer] if self.observer else [self.throws]

    @property
    def _may_watch(self) -> bool:
        return self.match.game.setup.mode == "referee" and not self.match.step.over

    # Starting and stopping

    def start(self, *, unattended: bool = False) -> None:
        """Watch afresh, from finding the table on."""
        self._end_loop()
        if self._may_watch:
            kind = CardObserver if self.match.setup.title.has_cards else BoardObserver
            self.observer = kind(self.taps, self.mistakes, unattended=unattended)
            self.taps.reset()
            self.taps.sheet = "" if unattended else SHEET
            self.playback.speaks_throws = True
            self._task = self.app.spawn(self._run(self.observer))

    def stop(self) -> None:
        self._end_loop()
        self.app.device.camera.close()
        self.playback.speaks_throws = False
        if self.taps.sheet == SHEET:
            self.taps.sheet = ""

    def _end_loop(self) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._task = self.observer = None
        self._report, self._advice, self._advice_is_told = Report(), "", False

    def sheet_closed(self) -> None:
        """Whoever leaves the viewfinder before the game is followed has thought better of it."""
        if self.observer and not (self.observer.is_set_up or self.observer.unattended):
            self.stop()

    def on_stop_watching(self) -> None:
        self.stop()

    def on_turn_camera(self) -> None:
        self.app.device.camera.turn()

    # The loop

    async def _run(self, observer: Observer) -> None:
        try:
            if not observer.unattended:  # A refusal is then told at once.
                await self.app.device.camera.open("watch")
            await observer.prepare()
            await self.app.device.camera.open("watch")
            while self._may_watch:
                await self._take_frame(observer)
        except NoCameraError as error:
            self._give_up(why_no_camera(error))
        except Fault as fault:
            self._give_up(explain(fault))
        self.stop()

    def _give_up(self, reason: str) -> None:
        self.app.notify(f"{reason} {_('The game goes on by taps.')}")

    async def _take_frame(self, observer: Observer) -> None:
        device, was_set_up = self.app.device, observer.is_set_up
        if device.camera.is_paused:
            self.app.paint()
            await device.camera.resumed()
            self.app.paint()
        began = device.seconds_in_view()
        frame = await device.camera.frame()
        at = device.seconds_in_view()
        await observer.look(frame, at)
        before = self._on_show()
        self._report, self._size = observer.report, (frame.width, frame.height)
        if observer.is_set_up and not was_set_up and self.taps.sheet == SHEET:
            self.taps.sheet = ""
        self._advise(at)
        is_calm = self._report.state == "steady" and observer.agrees and not self.mistakes.called
        if self.throws.consider(at, table_is_ready=is_calm) or self._on_show() != before:
            self.app.paint()
        await device.pause(max(began + FRAME_SECONDS - device.seconds_in_view(), SHORTEST_REST))

    def _on_show(self) -> object:
        state, _advice, outlines = self._report
        return state, outlines, self._size, self._advice, self._advice_is_told, self.taps.sheet

    def _advise(self, at: float) -> None:
        """Advice that lasts is spoken too, since whoever aims the camera may not see the screen."""
        advice = explain(self._report.advice) if self._report.advice else ""
        if advice != self._advice:
            self._advice, self._advice_since, self._advice_is_told = advice, at, False
        elif advice and not self._advice_is_told and at - self._advice_since >= ADVICE_SECONDS:
            self._advice_is_told = True
            self.playback.say(advice)

    # What is on show

    def show(self, table: Table) -> Table:
        assert self.observer
        state = None if self.app.device.camera.is_paused else self._report.state
        table = replace(table, watching=state)
        if self.taps.sheet == SHEET:
            return table
        advice = views.advice_strip(self._advice) if self._advice_is_told else NOTHING
        return self.observer.show(
            replace(table, camera_control=views.indicator(self._live), over_stage=advice)
        )

    @property
    def _live(self) -> Markup:
        return views.outlined(self._size, self._report.outlines)

    def sheet(self, table: Table) -> Markup:
        if not self.observer:
            return NOTHING
        if question := self.observer.in_viewfinder(table, self._live):
            return views.watch_sheet(question)
        if not self.observer.is_set_up:
            return views.watch_sheet(views.standing_the_tablet(self._live, self._advice))
        dice = views.dice_choice(self.throws.choice) if table.setup.title.has_dice else None
        return views.watch_sheet(views.following(self._live, self._advice, dice))
