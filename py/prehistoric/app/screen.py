"""The base of every screen, and how input finds its handler."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from prehistoric.app.routes import Route
from prehistoric.drawing.markup import Markup

if TYPE_CHECKING:
    from prehistoric.app.shell import App


class Screen(ABC):
    """A controller for one address. Input goes to the method named after it, plain or async:

    - `data-command="some-name" data-value="v"`: `on_some_name(value, point)`
    - `data-action="v"`: `on_action(value, step)`, with the `data-step` that the page showed
    - a changed field: `on_input(name, value)`
    - a picked file: `on_file(name, filename, content)`

    A handler may leave out the last arguments. The page is painted again when it returns. Handlers
    can overlap while they wait, and are cancelled when the screen is left.
    """

    def __init__(self, app: "App", route: Route) -> None:
        self.app = app
        self.route = route

    async def open(self) -> None:
        """Load what `render` needs. A `Fault` raised here is shown in place of the screen."""
        return

    @abstractmethod
    def render(self) -> Markup:
        """The whole `<main>`."""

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

    def on_menu(self) -> None:
        self.app.go("#/")


async def dispatch(target: object, name: str, *arguments: object) -> None:
    """Call `target`'s handler for `name`. It may have none: a tap can outlive the screen that it was on."""
    handler = getattr(target, "on_" + name.replace("-", "_"), None)
    if handler is None:
        return
    wanted = handler.__code__.co_argcount - 1
    outcome = handler(*arguments[:wanted])
    if hasattr(outcome, "__await__"):
        await outcome
