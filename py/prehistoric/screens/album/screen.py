"""`#/album/PERSON`: one person's page of the album. Without a person, that of someone who last played."""

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, language
from prehistoric.screens.album.dinosaurs import DINOSAURS
from prehistoric.screens.album.earlier_games import enter_earlier_games
from prehistoric.screens.album.view import album_page, dig_in_words, fact_sheet
from prehistoric.screens.people.faces import Faces
from prehistoric.screens.screen import Screen
from prehistoric.storage.albums import Albums
from prehistoric.storage.people import GUESTS


class AlbumScreen(Screen):
    """The album. Whatever is tapped on it is spoken, since its owner may not read."""

    _shown: int | None = None
    """The dinosaur whose sheet is open."""

    async def open(self) -> None:
        self.albums = Albums(self.app.settings)
        await self.refresh()
        everyone = [*(person.key for person in self.faces.people), GUESTS]
        wanted = (self.route.subject, self.route.query.get("person"), *self.app.people.present)
        self.owner = next(key for key in wanted if key in everyone)
        if self.owner == GUESTS != self.route.subject and not self._guests_have_a_page:
            self.owner = everyone[0]
        self.app.spawn(enter_earlier_games(self.app))

    async def refresh(self) -> None:
        await self.app.settings.refresh_memories()
        self.faces = await Faces.load(self.app)

    @property
    def _guests_have_a_page(self) -> bool:
        return any(self.albums.get(GUESTS))

    def title(self) -> str:
        return _("Album")

    def render(self) -> Markup:
        game = self.route.query.get("game")
        sheet = None if self._shown is None else fact_sheet(DINOSAURS[self._shown])
        with_guests = self._guests_have_a_page or self.owner == GUESTS
        return album_page(self.faces, with_guests, self.owner, self.albums.get(self.owner), game, sheet)

    def on_owner(self, key: str) -> None:
        self.owner = key

    def on_dinosaur(self, number: str) -> None:
        self._shown = int(number)
        self.on_say(_(DINOSAURS[self._shown].fact))

    def on_dig(self) -> None:
        self.on_say(dig_in_words(self.albums.get(self.owner)))

    def on_say(self, sentence: str) -> None:
        speaker, settings = self.app.device.speaker, self.app.settings
        speaker.hush()
        if settings.sound and settings.speech:
            speaker.say(sentence, language())

    def on_close(self) -> None:
        self._shown = None
        self.app.device.speaker.hush()
