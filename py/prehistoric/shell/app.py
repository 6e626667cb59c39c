"""The app: which screen is open, its tasks, and what is shown when something goes wrong."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Any

from prehistoric.core.device import Device, Tap
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import NOTHING, Content
from prehistoric.drawing.seats import seats_shown_as, seats_shown_by
from prehistoric.drawing.spoken import forget_typed
from prehistoric.drawing.vocative import use_own_vocatives
from prehistoric.drawing.words import LANGUAGES, explain, use_language
from prehistoric.screens.route import Route, parse_route
from prehistoric.screens.screen import Screen, Undo, dispatch, handler_for
from prehistoric.screens.trouble.screen import ErrorScreen, MessageScreen, UnavailableScreen
from prehistoric.shell.confirmation import Confirmation
from prehistoric.shell.door import Door
from prehistoric.shell.notices import Notices
from prehistoric.shell.routes import BEHIND_THE_DOOR, PLAY, screen_for
from prehistoric.storage.boards import BoardStore
from prehistoric.storage.documents import DocumentStore
from prehistoric.storage.games import GameStore, UnavailableError
from prehistoric.storage.migrations import migrate
from prehistoric.storage.people import People
from prehistoric.storage.pictures import PictureStore
from prehistoric.storage.settings import Settings, preferred_language
from prehistoric.storage.store import Store

if TYPE_CHECKING:
    from prehistoric.screens.viewfinder.dialog import Viewfinder

NAME = "Prehistoric"


class Shell:
    """The running app, which opens screens and routes input to them.

    It is their `App` and the device's `Listener`.
    """

    def __init__(self, device: Device) -> None:
        self.device = device
        self.notices = Notices(self)
        self.confirmation = Confirmation(self.paint)
        self.door = Door(device, self.paint)
        self.store = Store(device.storage, self.notices.storage_failed)
        self.pictures = PictureStore(self.store)
        self.settings = Settings(self.store, preferred_language(device.languages))
        self.people = People(self.settings)
        self.games = GameStore(device, self.store, self._lost)
        self.boards = BoardStore(self.store, self.settings)
        self.drafts = DocumentStore(self.store, "draft")
        self.decks = DocumentStore(self.store, "deck")
        self.screen: Screen | None = None
        self.viewfinder: Viewfinder | None = None
        self.tasks: set[asyncio.Task[None]] = set()
        self._typed: asyncio.Task[None] | None = None  # Leaving a screen must not lose the last letter.
        self._look = ("", "", "", "")
        self._page = NOTHING
        self._box: object = None
        self._painted = asyncio.Event()

    async def start(self) -> None:
        """Show the screen for the page's address, and take input from then on."""
        await self.settings.load()
        await self._add_site_box()
        self.device.listen(self)
        self.arrived()
        await self._painted.wait()

    def go(self, address: str, *, replace: bool = False) -> None:
        (self.device.replace if replace else self.device.push)(address)
        self.arrived()

    def paint(self) -> None:
        if self.screen is None:
            return
        self._painted.set()
        try:
            with seats_shown_as(self.screen.shown_as) as seats:
                self._apply_look(seats)
                notices = self.notices.render(on_menu=not self.screen.route.name)
                self._page = self.screen.render()
                viewfinder = self.viewfinder.render() if self.viewfinder else NOTHING
                questions = self.confirmation.render() + self.door.render()
                self.device.paint(self._page + viewfinder + notices + questions)
            title = self.screen.title()
            self.device.set_title(f"{title} · {NAME}" if title else NAME)
        except Exception as error:
            self._fail(error)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(self._guard(work))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        # A task that is cancelled before it starts never awaits its work.
        task.add_done_callback(lambda _task: work.close())
        return task

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def clear_notice(self) -> None:
        self.notices.clear()

    def open_viewfinder(self, name: str, advice: str = "") -> None:
        from prehistoric.screens.viewfinder.dialog import Viewfinder  # Most starts never need it.

        def done(photo: bytes | None) -> None:
            if self.viewfinder is viewfinder and photo:
                self.picked(name, "photo.jpg", photo)
            self._close_viewfinder()

        self.viewfinder = viewfinder = Viewfinder(self.device.camera, name, advice, done)
        self.paint()
        self.spawn(viewfinder.open())

    def _close_viewfinder(self) -> None:
        if self.viewfinder:
            self.viewfinder = None
            self.device.camera.close()

    async def confirm(self, question: str, yes: str, about: Content = None) -> bool:
        return await self.confirmation.ask(question, yes, about)

    async def grown_up(self) -> bool:
        inside = self.screen and self.screen.route.name in BEHIND_THE_DOOR
        return bool(inside) or self.settings.pace == "instant" or await self.door.ask()

    def offer_undo(self, text: str, undo: Undo) -> None:
        self.notices.offer_undo(text, undo)

    async def refresh(self) -> None:
        if self.screen and (refresh := getattr(self.screen, "refresh", None)):
            with _in_colours_of(self.screen):
                await refresh()

    def arrived(self) -> None:
        self._show(self._find_screen)

    def tapped(self, tap: Tap) -> None:
        if self.door.asking:
            self.door.answer(tap)
        elif self.confirmation.asking:
            self.confirmation.answer(tap.command)
        elif tap.command == "follow":
            self.spawn(self._follow(tap.value))
        elif self.viewfinder and tap.command in self.viewfinder.COMMANDS:
            self.spawn(dispatch(self.viewfinder, tap.command))
        elif tap.command.startswith("notice-"):
            self.spawn(dispatch(self.notices, tap.command, tap.value))
        else:
            self._handle(tap.command, tap.value, tap.step if tap.command == "action" else tap.point)

    def entered(self, name: str, value: str) -> None:
        self._typed = self._handle("input", name, value) or self._typed

    def picked(self, name: str, filename: str, content: bytes) -> None:
        self._close_viewfinder()
        self._handle("file", name, filename, content)

    def stored_elsewhere(self) -> None:
        if hasattr(self.screen, "refresh"):
            self.spawn(self.refresh())

    def still(self) -> str:
        if not self.screen:
            return ""
        with _in_colours_of(self.screen):
            return str(self.screen.still())

    def retry_storage(self) -> None:
        self.spawn(self.store.catch_up())

    def speech_ended(self, failed: bool) -> None:
        if failed and self.notices.voice_failed():
            self.paint()
        if hasattr(self.screen, "on_speech_ended"):  # Other screens are spared a paint for each sentence.
            self._handle("speech-ended")

    async def _follow(self, address: str) -> None:
        if address == self.device.address:
            return
        if parse_route(address).name not in BEHIND_THE_DOOR or await self.grown_up():
            self.go(address)

    def _handle(self, name: str, *arguments: object) -> asyncio.Task[None] | None:
        """Input can outlive the screen that it was made on, and is then dropped."""
        if not self.screen or not (handler_for(self.screen, name) or f'data-command="{name}"' in self._page):
            return None
        with _in_colours_of(self.screen):
            return self.spawn(dispatch(self.screen, name, *arguments))

    async def _guard(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except UnavailableError as error:
            self._show_unavailable(error)
        except Fault as fault:
            self._refuse(explain(fault))
        except Exception as error:
            self._fail(error)
        if self.screen and self.screen.about_to_change:
            self.device.mark_busy()
        else:
            self.paint()

    def _find_screen(self, route: Route) -> Screen:
        screen = screen_for(route)
        return screen(self, route) if screen else MessageScreen(self, route)

    def _show(self, make: Callable[[Route], Screen]) -> None:
        for task in self.tasks - {self._typed}:
            task.cancel()
        leaving, self.screen = self.screen, None
        self._close_viewfinder()
        self.notices.screen_left()
        self.door.shut()
        self.spawn(self._switch(leaving, make))

    async def _switch(self, leaving: Screen | None, make: Callable[[Route], Screen]) -> None:
        if leaving:
            await leaving.close()
            await self.settings.refresh_memories()
        await migrate(self.settings)
        self.games.close()
        self.device.speaker.hush()
        self.device.keep_awake(False)
        route = parse_route(self.device.address)
        if route.query.get("lang") in LANGUAGES:
            await self.settings.change(language=route.query["lang"])
        if route.name in PLAY:
            self.notices.withdraw_undo()
        forget_typed()
        use_own_vocatives({person.name: person.vocative for person in self.people.all()})
        self._page = NOTHING
        self._apply_look("")
        await self._show_box()
        screen = make(route)
        with _in_colours_of(screen):
            await screen.open()
        task = asyncio.current_task()
        if task and not task.cancelling():  # `open` may have sent us elsewhere
            self.screen = screen
            if not route.name and self.notices.may_warn_of_risk:
                self.spawn(self.notices.look_for_valuables())

    async def _add_site_box(self) -> None:
        """Once for each box, so that a deleted board stays deleted. A failure waits for the next start."""
        if (name := self.device.site_box) and name != self.settings.recall("site-box"):
            from prehistoric.screens.pictures.sharing import add_box

            with suppress(Fault):
                await add_box(self, await self.device.read_site_box())
                await self.settings.remember("site-box", name)

    async def _show_box(self) -> None:
        if (box := self.settings.recall("box")) != self._box:
            from prehistoric.screens.pictures.box import show_box  # Most families never need it.

            await show_box(self)
            self._box = box

    def _apply_look(self, seats: str) -> None:
        look = (self.settings.language, self.settings.theme, self.settings.pace, seats)
        if look != self._look:
            self._look = look
            use_language(self.settings.language)
            self.device.set_look(*look)

    def _refuse(self, reason: str) -> None:
        if self.screen:
            self.notify(reason)
        else:
            self._show(lambda route: MessageScreen(self, route, reason))

    def _lost(self, key: str) -> None:
        self._show_unavailable(UnavailableError(key, "in-use"))

    def _show_unavailable(self, error: UnavailableError) -> None:
        self._show(lambda route: UnavailableScreen(self, route, error))

    def _fail(self, error: Exception) -> None:
        from traceback import format_exception

        report = "".join(format_exception(error))
        self.device.log_error(report)
        if not isinstance(self.screen, ErrorScreen):
            self._show(lambda route: ErrorScreen(self, route, report))


def _in_colours_of(screen: Screen) -> AbstractContextManager[None]:
    return seats_shown_by(lambda: screen.shown_as)
