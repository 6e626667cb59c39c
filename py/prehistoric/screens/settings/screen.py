"""The settings screen: choices, the offline status, backups, and who made what."""

from prehistoric.core.device import InstallWay
from prehistoric.core.options import spelling
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import LANGUAGES, _
from prehistoric.screens.paces import paces
from prehistoric.screens.settings.panel import panel
from prehistoric.screens.settings.stored_data import StoredDataScreen
from prehistoric.storage.settings import CHOICES

Choices = dict[str | bool, tuple[str, str]]  # each value's picture and words


def _questions() -> dict[str, tuple[str, Choices]]:
    languages: Choices = {code: ("", name) for code, name in LANGUAGES.items()}
    speeds: Choices = {pace: (picture, words) for pace, (words, picture) in paces().items()}
    sounds: Choices = {True: ("ui-sound-on", _("With sound")), False: ("ui-sound-off", _("Quiet"))}
    speech: Choices = {True: ("ui-speech", _("Read aloud")), False: ("ui-eye", _("Text only"))}
    themes: Choices = {
        "light": ("emoji-sun", _("Day")),
        "dark": ("emoji-crescent-moon", _("Night")),
        "auto": ("ui-tablet", _("Like the device")),
    }
    facing: Choices = {False: ("ui-person", _("Side by side")), True: ("ui-turn", _("Round the tablet"))}
    return {
        "language": (_("Language"), languages),
        "pace": (_("Pace"), speeds),
        "sound": (_("Sounds"), sounds),
        "speech": (_("Prompts"), speech),
        "theme": (_("Look"), themes),
        "facing": (_("How we sit"), facing),
    }


class SettingsScreen(StoredDataScreen):
    """The screen of the device's settings."""

    def title(self) -> str:
        return _("Settings")

    def render(self) -> Markup:
        questions = (self._question(name, *question) for name, question in _questions().items())
        return tag(
            "main",
            tag(
                "header",
                button("menu", _("Back to the games"), "ui-home", look="round"),
                tag("h1", self.title()),
            ),
            tag("div", questions, self._offline(), self.stored_data_panels(), class_="panels"),
            _about(),
            id="preferences",
            class_="page preferences",
        )

    async def on_set(self, value: str) -> None:
        name, spelt = value.split("=")
        choice = next(choice for choice in CHOICES[name] if spelling(choice) == spelt)
        await self.app.settings.change(**{name: choice})

    def on_install(self) -> None:
        self.app.device.install()

    def on_update(self) -> None:
        self.app.device.accept_update()

    def _question(self, name: str, heading: str, choices: Choices) -> Markup:
        voiceless = name == "speech" and not self.app.device.speaker.has_voice(self.app.settings.language)
        chosen = False if voiceless else getattr(self.app.settings, name)
        controls = (
            button(
                "set",
                words,
                symbol or tag("b", spelling(value).upper(), aria_hidden=True),
                value=f"{name}={spelling(value)}",
                look="tile",
                lang=value if name == "language" else None,
                aria_pressed=value == chosen,
                disabled=voiceless and value is True,
            )
            for value, (symbol, words) in choices.items()
        )
        return panel(
            name, heading, tag("div", controls, class_="answers"), _no_voice() if voiceless else None
        )

    def _offline(self) -> Markup:
        device = self.app.device
        symbol, text = {
            "ready": ("ui-check", _("Ready to play without the internet.")),
            "loading": ("ui-download", _("Getting ready to play without the internet…")),
            "failed": ("ui-warning", _("The app could not be stored here, so it still needs the internet.")),
            "insecure": (
                "ui-warning",
                _("To play without the internet, open the app from an https:// address."),
            ),
        }[device.offline]
        return panel(
            "offline",
            _("On the road"),
            tag("p", icon(symbol), text, class_="state", data_offline=device.offline),
            _installing(device.install_way),
            button("update", _("Update"), "egg", look="primary") if device.update_waiting else None,
        )


def _installing(way: InstallWay) -> Markup | None:
    if way == "installed":
        return None
    words = _("Install the app")
    return join(
        tag("p", _("Add the app to the home screen: it opens in one tap, and saved games are safer there.")),
        button("install", words, "ui-add-to-home")
        if way == "button"
        else link("#/install", words, "ui-add-to-home"),
    )


def _no_voice() -> Markup:
    steps = (
        _("To hear the prompts, download one and open the app again."),
        _("iPad: Settings → Accessibility → Spoken Content → Voices."),
        _("Android: search its Settings for “Text-to-speech”."),
    )
    return tag(
        "div",
        tag("p", icon("ui-warning"), _("This device has no English voice."), class_="state"),
        (tag("p", tag("small", step)) for step in steps),
        id="no-voice",
    )


def _about() -> Markup:
    return tag(
        "footer",
        tag("p", _("Prehistoric is unofficial, and its boards are its own. Nothing leaves this device.")),
        tag("a", _("Licences and credits"), href="notices.txt", target="_blank"),
    )
