"""`#/decks?back=ADDRESS`: the family's decks, and which one the screen plays with."""

from contextlib import suppress

from prehistoric.core.deckfile import Deck, read_deck
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.screens.decks import view
from prehistoric.screens.pictures.box import DECK, keep_in_box, recall_box, show_box
from prehistoric.screens.screen import Screen


def to_play(back: str, chosen: Deck | None) -> str:
    """The way back to the set-up, which then deals as many pairs as a newly chosen deck has."""
    return f"#/{back}?count={len(chosen.pictures)}" if chosen else f"#/{back}"


class DecksScreen(Screen):
    """The screen that lists the decks."""

    _chosen: Deck | None = None

    async def open(self) -> None:
        await self.refresh()

    async def refresh(self) -> None:
        self.decks: dict[str, Deck | None] = {}
        for key, stored in (await self.app.decks.all()).items():
            self.decks[key] = None
            with suppress(Fault):
                self.decks[key] = read_deck(stored)

    def title(self) -> str:
        return _("Our own cards")

    def render(self) -> Markup:
        in_use = recall_box(self.app).get(DECK, "")
        in_use, done = in_use if self.decks.get(in_use) else "", to_play(self._back, self._chosen)
        return view.library(self.title(), self.decks, in_use, self._back, done)

    @property
    def _back(self) -> str:
        return self.route.query.get("back", "")

    async def on_use(self, key: str) -> None:
        self._chosen = self.decks.get(key)
        await keep_in_box(self.app, DECK, key)

    def on_new(self) -> None:
        self.app.go(f"#/deck/{self.app.device.seed():x}?back={self._back}")

    async def on_delete(self, key: str) -> None:
        """The deck in use stays chosen, so that Undo brings it back into play."""
        gone = await self.app.decks.remove(key)

        async def undo() -> None:
            await self.app.store.write(gone)
            await show_box(self.app)

        await self.refresh()
        await show_box(self.app)
        if gone:
            self.app.offer_undo(_("The deck is deleted."), undo)
