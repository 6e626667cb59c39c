"""The menu, with the games that can be carried on."""

from prehistoric.drawing.markup import Markup
from prehistoric.screens.menu.shelf import ON_THE_MENU, carry_on
from prehistoric.screens.menu.view import menu
from prehistoric.screens.screen import Screen


class MenuScreen(Screen):
    async def open(self) -> None:
        self.unfinished, self.any_saved = await self.app.games.unfinished(ON_THE_MENU)

    refresh = open

    def render(self) -> Markup:
        return menu({game.game for game in self.unfinished}, carry_on(self.unfinished, self.any_saved))
