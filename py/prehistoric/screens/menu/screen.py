"""The menu, with the games that can be carried on."""

from collections.abc import Sequence

from prehistoric.drawing.markup import Markup
from prehistoric.screens.menu.shelf import ON_THE_MENU, carry_on
from prehistoric.screens.menu.view import menu
from prehistoric.screens.screen import Screen
from prehistoric.storage.summary import Summary


class MenuScreen(Screen):
    """The first screen, with the games and the latest unfinished ones."""

    unfinished: Sequence[Summary] = ()
    any_saved = loaded = False

    async def open(self) -> None:
        self.app.spawn(self.refresh())  # The games do not wait for storage.

    async def refresh(self) -> None:
        self.unfinished, self.any_saved = await self.app.games.unfinished(ON_THE_MENU)
        self.loaded = True

    def render(self) -> Markup:
        shelf = carry_on(self.unfinished, self.any_saved)
        return menu({game.game for game in self.unfinished}, shelf, loading=not self.loaded)
