"""The screen that answers each address."""

from importlib import import_module

from prehistoric.screens.route import Route
from prehistoric.screens.screen import Screen

# A screen is imported when it is first opened, which keeps the start short.
SCREENS = {
    "": "menu.screen.MenuScreen",
    "saved": "menu.saved.SavedScreen",
    "lesson": "lesson.screen.LessonScreen",
    "setup": "setup.screen.SetupScreen",
    "album": "album.screen.AlbumScreen",
    "person": "people.screen.PersonScreen",
    "new-person": "people.screen.PersonScreen",
    "new": "setup.address.NewGameScreen",
    "game": "table.screen.TableScreen",
    "pictures": "pictures.screen.PicturesScreen",
    "decks": "decks.library.DecksScreen",
    "deck": "decks.editor.DeckScreen",
    "settings": "settings.screen.SettingsScreen",
    "install": "install.screen.InstallScreen",
    "boards": "workshop.library.LibraryScreen",
    "board": "workshop.board.BoardScreen",
    "describe": "workshop.describe.DescribeScreen",
    "photo": "workshop.photo.PhotoScreen",
    "scan": "workshop.scan.ScanScreen",
    "trace": "workshop.trace.TraceScreen",
    "print": "workshop.printing.PrintScreen",
    "rules": "rules.screen.RulesScreen",
    "replay": "replay.screen.ReplayScreen",
    "tally": "tally.screen.TallyScreen",
    "club": "club.screen.ClubScreen",
    "dispute": "dispute.screen.DisputeScreen",
}
# A link from any other screen to one of these asks for a grown-up. An address never does.
BEHIND_THE_DOOR = {
    "settings",
    "install",
    "person",
    "club",
    "pictures",
    "decks",
    "deck",
    "boards",
    "board",
    "describe",
    "photo",
    "scan",
    "trace",
    "print",
}
PLAY = {"setup", "game", "lesson"}


def screen_for(route: Route) -> type[Screen] | None:
    if route.name not in SCREENS:
        return None
    module, _, name = SCREENS[route.name].rpartition(".")
    screen: type[Screen] = getattr(import_module(f"prehistoric.screens.{module}"), name)
    return screen
