"""Addresses, and the screen that answers each."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qsl, unquote

if TYPE_CHECKING:
    from prehistoric.app.screen import Screen

# A screen is imported when it is first opened, which keeps the start short.
SCREENS = {
    "": "home.HomeScreen",
    "setup": "setup.SetupScreen",
    "new": "newgame.NewGameScreen",
    "game": "table.screen.TableScreen",
    "settings": "preferences.SettingsScreen",
    "boards": "workshop.library.LibraryScreen",
    "board": "workshop.board.BoardScreen",
    "describe": "workshop.describe.DescribeScreen",
    "trace": "workshop.trace.TraceScreen",
    "print": "workshop.printing.PrintScreen",
    "rules": "rules.RulesScreen",
    "replay": "replay.ReplayScreen",
    "tally": "tally.TallyScreen",
    "club": "club.screen.ClubScreen",
    "dispute": "club.dispute.DisputeScreen",
}


class Route(NamedTuple):
    """`#/new/clovece?seed=1` has the name "new", the parts ("clovece",) and the query {"seed": "1"}."""

    name: str
    parts: tuple[str, ...]
    query: dict[str, str]

    @property
    def subject(self) -> str:
        """The first part, or "" if there is none."""
        return self.parts[0] if self.parts else ""


def parse_route(address: str) -> Route:
    path, _, query = address.removeprefix("#").partition("?")
    name, *parts = [unquote(part) for part in path.split("/") if part] or [""]
    return Route(name, tuple(parts), dict(parse_qsl(query, keep_blank_values=True)))


def screen_for(route: Route) -> "type[Screen] | None":
    if route.name not in SCREENS:
        return None
    module, _, name = SCREENS[route.name].rpartition(".")
    screen: type[Screen] = getattr(import_module(f"prehistoric.app.{module}"), name)
    return screen
