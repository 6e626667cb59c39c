"""`#/rules/GAME?game=KEY&rule=CL-4`: a game's rules, as the chosen options make them."""

from contextlib import suppress
from urllib.parse import quote

from prehistoric.core.fault import Fault
from prehistoric.core.options import Options, read_options
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, language
from prehistoric.games.catalogue import find_title
from prehistoric.screens.rules.sections import sections, told
from prehistoric.screens.rules.view import rules_page
from prehistoric.screens.screen import Screen
from prehistoric.storage.games import UnavailableError


class RulesScreen(Screen):
    """The screen that shows a game's rules."""

    reading = ""

    async def open(self) -> None:
        self.game = find_title(self.route.subject)
        self.options, self.back = self._last_options(), f"#/setup/{self.game.id}"
        if self.route.query.get("from") == "club":
            self.back = "#/club"
        if key := self.route.query.get("game"):
            # The rules are worth reading even if the game has gone.
            with suppress(UnavailableError):
                setup = (await self.app.games.read(key)).setup
                if setup.title is self.game:
                    self.options, self.back = setup.options, f"#/game/{quote(key)}"

    def title(self) -> str:
        return _("Rules: {game}", game=_(self.game.name))

    def render(self) -> Markup:
        return rules_page(
            self.game, self.options, self.route.query.get("rule", "").upper(), self.back, self.reading
        )

    def on_read(self, key: str) -> None:
        """Read a section aloud. A second tap stops it."""
        speaker, self.reading = self.app.device.speaker, "" if key == self.reading else key
        speaker.hush()
        if not speaker.has_voice(language()):
            self.reading = ""
            self.app.notify(_("This device has no voice for this language."))
        elif self.reading:
            section = sections(self.game, self.options)[key]
            speaker.say(" ".join([f"{section.heading}.", *map(told, section.paragraphs)]), language())

    def on_speech_ended(self) -> None:
        self.reading = ""

    def on_print(self) -> None:
        self.app.device.print()

    def _last_options(self) -> Options:
        match self.app.settings.recall(f"setup/{self.game.id}"):
            case {"options": dict(chosen)}:
                with suppress(Fault):
                    return read_options(self.game.options, chosen)
        return read_options(self.game.options, {})
