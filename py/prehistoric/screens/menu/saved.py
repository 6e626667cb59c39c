"""`#/saved`: every saved game, to open or delete."""

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.screens.menu.shelf import saved_page
from prehistoric.screens.screen import Screen

AT_A_TIME = 30


class SavedScreen(Screen):
    """The screen that lists every saved game."""

    shown = AT_A_TIME

    async def open(self) -> None:
        self.games = sorted(await self.app.games.summaries(), key=lambda game: game.over)
        if any(game.over and not game.standing for game in self.games):
            self.app.spawn(self.app.games.add_standings(self.games))

    refresh = open

    def title(self) -> str:
        return _("All saved games")

    def render(self) -> Markup:
        return saved_page(self.games, self.shown)

    def on_more(self) -> None:
        self.shown += AT_A_TIME

    async def on_discard(self, key: str) -> None:
        if await self.app.grown_up() and any(game.key == key for game in self.games):
            self.games = [game for game in self.games if game.key != key]
            gone = await self.app.games.remove(key)
            self.app.offer_undo(_("The game is deleted."), lambda: self.app.store.write(gone))
