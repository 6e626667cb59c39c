"""`#/saved`: every saved game, to open or delete."""

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.screens.menu.shelf import saved_card, saved_page
from prehistoric.screens.screen import Screen

AT_A_TIME = 30


class SavedScreen(Screen):
    shown = AT_A_TIME

    async def open(self) -> None:
        self.games = sorted(await self.app.games.summaries(), key=lambda game: game.over)

    refresh = open

    def title(self) -> str:
        return _("All saved games")

    def render(self) -> Markup:
        return saved_page(self.games, self.shown)

    def on_more(self) -> None:
        self.shown += AT_A_TIME

    async def on_discard(self, key: str) -> None:
        game = next((game for game in self.games if game.key == key), None)
        if game and await self.app.confirm(_("Delete this game?"), _("Delete it"), saved_card(game)):
            await self.app.games.remove(key)
            await self.open()
