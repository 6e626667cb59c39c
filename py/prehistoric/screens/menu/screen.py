"""The menu, with the games that can be carried on."""

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.screens.menu.view import Shelved, menu, saved_card
from prehistoric.screens.screen import Screen
from prehistoric.storage.games import Summary


class MenuScreen(Screen):
    async def open(self) -> None:
        games = map(_shelved, await self.app.games.summaries())
        self.saved = {game.key: game for game in sorted(games, key=lambda game: game.over)}

    refresh = open

    def render(self) -> Markup:
        return menu(list(self.saved.values()))

    async def on_discard(self, key: str) -> None:
        game = self.saved.get(key)
        if game and await self.app.confirm(_("Delete this game?"), _("Delete it"), saved_card(game)):
            await self.app.games.remove(key)
            await self.open()


def _shelved(summary: Summary) -> Shelved:
    if summary.problem or summary.game not in GAMES:
        return Shelved(summary.key, None)
    title = find_title(summary.game)
    return Shelved(summary.key, title, summary.players, summary.table_name, summary.over, summary.shown_as)
