"""The base of every screen, and how input finds its handler."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from typing import Any, Protocol

from prehistoric.core.device import Device
from prehistoric.core.match import Match
from prehistoric.drawing.markup import NOTHING, Content, Markup
from prehistoric.screens.route import Route
from prehistoric.storage.boards import BoardStore
from prehistoric.storage.documents import DocumentStore
from prehistoric.storage.games import GameStore
from prehistoric.storage.people import People
from prehistoric.storage.pictures import PictureStore
from prehistoric.storage.settings import Settings
from prehistoric.storage.store import Store

Undo = Callable[[], Awaitable[object]]


class App(Protocol):
    """What a screen may use: the device, what is stored on it, and the shell's services."""

    device: Device
    store: Store
    settings: Settings
    people: People
    games: GameStore
    boards: BoardStore
    drafts: DocumentStore
    decks: DocumentStore
    pictures: PictureStore

    def go(self, address: str, *, replace: bool = False) -> None:
        """Leave this screen for another. Its handlers and tasks end at their next `await`."""

    def arrived(self) -> None:
        """Open the screen for the page's address afresh."""

    def paint(self) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Run `work` until it ends or the screen is left, and paint afterwards."""

    def notify(self, text: str) -> None:
        """Show a short message above the screen, until it is dismissed or the screen is left."""

    def clear_notice(self) -> None: ...

    def open_viewfinder(self, name: str, advice: str = "") -> None:
        """Let people take or choose a photo, which goes to the screen's `on_file` under this name."""

    async def confirm(self, question: str, yes: str, about: Content = None) -> bool:
        """Ask before doing what one stray tap should not do. `about` shows the thing at stake."""

    async def grown_up(self) -> bool:
        """Ask at the door for grown-ups, unless this screen is behind it or it has just been passed."""

    def offer_undo(self, text: str, undo: Undo) -> None:
        """Say what was deleted, and offer to bring it back until that is declined or a game is chosen."""

    async def refresh(self) -> None:
        """Let the open screen read again what it lists."""


class Screen(ABC):
    """A controller for one address. Input goes to the method named after it, plain or async:

    - `data-command="some-name" data-value="v"`: `on_some_name(value, point)`
    - `data-action="v"`: `on_action(value, step)`, with the `data-step` that the page showed
    - a changed field: `on_input(name, value)`
    - a picked file: `on_file(name, filename, content)`

    A screen that lists what is stored has `async def refresh()`, for when another tab has written or a
    deletion is undone.

    A control that has no handler is an error. A handler may leave out the last arguments. The page is
    painted again when it returns. Handlers can overlap while they wait, and are cancelled when the screen
    is left.
    """

    parts: Sequence[object] = ()
    """Further objects whose `on_…` methods take this screen's input."""
    _started = False

    def __init__(self, app: App, route: Route) -> None:
        self.app = app
        self.route = route

    async def open(self) -> None:
        """Load what `render` needs. A `Fault` raised here is shown in place of the screen."""
        return

    @abstractmethod
    def render(self) -> Markup:
        """The whole `<main>`."""

    def still(self) -> Markup:
        """The `<main>` as it would be on opening this address again, to be shown until Python is up."""
        return NOTHING

    @property
    def shown_as(self) -> Mapping[str, str]:
        """The colours of the seats that are not shown in their own, in all that this screen draws or says."""
        return {}

    @property
    def about_to_change(self) -> bool:
        """Whether work is starting that will soon paint for itself. A picture now would only flicker."""
        return False

    async def close(self) -> None:
        """Called on leaving a screen that had opened."""
        return

    def title(self) -> str:
        """What the browser's tab says before the app's name."""
        return ""

    async def start_game(self, match: Match, query: str = "") -> None:
        """Store a new match, and give way to its table."""
        if not self._started:  # A second tap can come while the first is being saved.
            self._started = True
            self.app.go(f"#/game/{await self.app.games.add(match)}{query}", replace=True)

    def on_menu(self) -> None:
        self.app.go("#/")


def handler_for(target: object, name: str) -> Callable[..., Any] | None:
    """The `on_…` method for an input, on `target` or on one of its parts, or of theirs."""
    own: Callable[..., Any] | None = getattr(target, "on_" + name.replace("-", "_"), None)
    return own or next(filter(None, (handler_for(part, name) for part in getattr(target, "parts", ()))), None)


async def dispatch(target: object, name: str, *arguments: object) -> None:
    """Call `target`'s handler for `name`."""
    handler = handler_for(target, name)
    if handler is None:
        raise LookupError(f"{type(target).__name__} has no handler for “{name}”")
    wanted = handler.__code__.co_argcount - 1
    outcome = handler(*arguments[:wanted])
    if hasattr(outcome, "__await__"):
        await outcome
