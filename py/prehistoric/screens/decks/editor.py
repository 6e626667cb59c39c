"""`#/deck/KEY?back=ADDRESS`: making a deck from a photo of real cards, or from single photos."""

from prehistoric.core.deckfile import FEWEST_PICTURES, MOST_PICTURES, Deck, read_deck, write_deck
from prehistoric.core.fault import N_, Fault
from prehistoric.core.names import tidy_name
from prehistoric.core.tuples import with_item
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.screens.decks import view
from prehistoric.screens.decks.library import to_play
from prehistoric.screens.decks.pairing import Pairing
from prehistoric.screens.photo_reading import Progress, load_vision
from prehistoric.screens.photos import square_photo
from prehistoric.screens.pictures.box import DECK, keep_in_box, recall_box, show_box
from prehistoric.screens.screen import Screen

SIDE = 224  # pixels


class DeckScreen(Screen):
    """The screen on which one deck is made and changed. Each change is stored at once."""

    async def open(self) -> None:
        self.progress = Progress(self.app)
        self.pairing: Pairing | None = None
        await self.refresh()

    async def refresh(self) -> None:
        self.document = await self.app.decks.open(self.route.subject)
        self.deck = read_deck(self.document.value) if self.document.value else Deck()

    def title(self) -> str:
        return self.deck.name or _("Our own cards")

    def render(self) -> Markup:
        back = f"#/decks?back={self.route.query.get('back', '')}"
        if self.progress.share is not None:
            return view.page(back, self.title(), self.progress.render())
        return view.page(
            back, self.title(), view.pairing(self.pairing) if self.pairing else view.deck(self.deck)
        )

    def on_viewfinder(self, name: str) -> None:
        advice = _("Lay all the cards face up, a little apart, and photograph them from above.")
        self.app.open_viewfinder(
            name, advice if name == view.ALL_CARDS else _("The middle of the photo becomes the card.")
        )

    async def on_file(self, name: str, _filename: str, content: bytes) -> None:
        device = self.app.device
        self.app.clear_notice()
        if name != view.ALL_CARDS:
            await self._keep(self.deck.with_more([await square_photo(device, content, SIDE)]))
        elif self.progress.share is None:
            with self.progress:
                await load_vision(device)
                from prehistoric.vision.cards.cutting import cut_cards

                cut = await self.progress.run(cut_cards(await device.read_pixels(content), SIDE))
            photos = [device.photo_of(each).picture for each in cut.pictures]
            self.pairing = Pairing(photos, cut.pairs, cut.face_down)

    def on_part(self, card: str) -> None:
        if self.pairing:
            self.pairing.part(int(card))

    def on_single(self, card: str) -> None:
        if self.pairing:
            self.pairing.tap(int(card))

    def on_drop(self, card: str) -> None:
        if self.pairing:
            self.pairing.drop(int(card))

    def on_discard(self) -> None:
        self.pairing = None

    async def on_keep(self) -> None:
        if self.pairing:
            await self._keep(self.deck.with_more(self.pairing.kept))
            self.pairing = None

    async def on_input(self, _name: str, text: str) -> None:
        await self._keep(self.deck._replace(name=tidy_name(text)))

    async def on_rotate(self, number: str) -> None:
        pictures, index = self.deck.pictures, int(number)
        turned = pictures[index]._replace(turns=(pictures[index].turns + 1) % 4)
        await self._keep(self.deck._replace(pictures=with_item(pictures, index, turned)))

    async def on_remove(self, number: str) -> None:
        pictures, index = self.deck.pictures, int(number)

        async def undo() -> None:
            await self.refresh()  # The offer outlasts this screen.
            if len(now := self.deck.pictures) < MOST_PICTURES and pictures[index] not in now:
                await self._keep(self.deck._replace(pictures=(*now[:index], pictures[index], *now[index:])))

        if index < len(pictures):
            await self._keep(self.deck._replace(pictures=(*pictures[:index], *pictures[index + 1 :])))
            self.app.offer_undo(_("The picture is removed."), undo)

    async def on_play(self) -> None:
        if len(self.deck.pictures) >= FEWEST_PICTURES:
            await keep_in_box(self.app, DECK, self.route.subject)
            self.app.go(to_play(self.route.query.get("back", ""), self.deck))

    async def _keep(self, deck: Deck) -> None:
        self.deck = deck
        if self.document.value is None:  # A new deck is stored once there is something in it.
            await self.app.decks.put(self.route.subject, write_deck(deck))
            await self.refresh()
        elif not await self.document.save(write_deck(deck)):
            await self.refresh()
            raise Fault(N_("This deck was changed in another tab. Here it is as it stands."))
        if recall_box(self.app).get(DECK) == self.route.subject:
            await show_box(self.app)
