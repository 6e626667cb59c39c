"""The settings screen: choices, the offline status, backups, and who made what."""

from prehistoric.core.options import spelling
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Content, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import LANGUAGES, _, ngettext
from prehistoric.screens.screen import Screen
from prehistoric.storage import backup
from prehistoric.storage.settings import CHOICES
from prehistoric.storage.store import UnreadableError

Choices = dict[str | bool, tuple[str, str]]  # each value's picture and words


def _questions() -> dict[str, tuple[str, Choices]]:
    languages: Choices = {code: ("", name) for code, name in LANGUAGES.items()}
    paces: Choices = {
        "slow": ("ui-snail", _("Slow")),
        "normal": ("footprint", _("Steady")),
        "fast": ("ui-rabbit", _("Fast")),
        "instant": ("ui-last", _("No waiting")),
    }
    sounds: Choices = {True: ("ui-sound-on", _("With sound")), False: ("ui-sound-off", _("Quiet"))}
    speech: Choices = {True: ("ui-speech", _("Read aloud")), False: ("ui-eye", _("Text only"))}
    themes: Choices = {
        "light": ("sun", _("Day")),
        "dark": ("moon", _("Night")),
        "auto": ("ui-tablet", _("Like the device")),
    }
    facing: Choices = {False: ("ui-person", _("Side by side")), True: ("ui-turn", _("Round the tablet"))}
    return {
        "language": (_("Language"), languages),
        "pace": (_("Pace"), paces),
        "sound": (_("Sounds"), sounds),
        "speech": (_("Prompts"), speech),
        "theme": (_("Look"), themes),
        "facing": (_("How we sit"), facing),
    }


class SettingsScreen(Screen):
    _imported: backup.Imported | None = None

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
            tag("div", questions, self._offline(), self._backup(), class_="panels"),
            _about(),
            id="preferences",
            class_="page preferences",
        )

    async def on_set(self, value: str) -> None:
        name, spelt = value.split("=")
        choice = next(choice for choice in CHOICES[name] if spelling(choice) == spelt)
        await self.app.settings.change(**{name: choice})

    def on_update(self) -> None:
        self.app.device.accept_update()

    async def on_export(self) -> None:
        try:
            backup.download_backup(self.app.device, "backup", await self.app.store.read(""))
        except UnreadableError:
            texts = self.app.store.in_memory("")
            if all(item.section == "settings" for item in backup.items_of(texts)):
                raise
            backup.download_backup(self.app.device, "partial-backup", texts)
            self.app.notify(
                _("Storage could not be read, so the file has only the last game and what is not yet saved.")
            )

    async def on_file(self, name: str, filename: str, content: bytes) -> None:
        self._imported = None
        self.app.clear_notice()
        items = backup.read_file(content, self.app.device.now())
        self._imported = await backup.import_items(self.app.store, items)
        await self.app.settings.load()

    async def on_take_settings(self) -> None:
        if self._imported:
            await self.app.store.write_whole(self._imported.withheld)
            await self.app.settings.load()
            self._imported = self._imported._replace(withheld={})
            self.app.notify(_("The settings from the file are now in use."))

    def _question(self, name: str, heading: str, choices: Choices) -> Markup:
        chosen = getattr(self.app.settings, name)
        controls = (
            button(
                "set",
                words,
                symbol or tag("b", spelling(value).upper(), aria_hidden=True),
                value=f"{name}={spelling(value)}",
                look="tile",
                lang=value if name == "language" else None,
                aria_pressed=value == chosen,
            )
            for value, (symbol, words) in choices.items()
        )
        return _panel(name, heading, tag("div", controls, class_="answers"))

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
        return _panel(
            "offline",
            _("On the road"),
            tag("p", icon(symbol), text, class_="state", data_offline=device.offline),
            tag(
                "p",
                _("Add the app to the home screen: it opens in one tap, and saved games are safer there."),
            ),
            button("update", _("Update"), "egg", look="primary") if device.update_waiting else None,
        )

    def _backup(self) -> Markup:
        picker = tag(
            "input", type="file", id="import", name="backup", accept=".json,application/json", class_="unseen"
        )
        return _panel(
            "backup",
            _("Backup"),
            tag("p", _("Games, boards and settings go into one file. Loading it overwrites nothing.")),
            tag(
                "div",
                button("export", _("Save a backup"), "ui-download"),
                tag(
                    "label",
                    icon("ui-upload"),
                    tag("span", _("Load a file")),
                    picker,
                    class_="button",
                ),
                class_="row",
            ),
            tag("div", _report(self._imported) if self._imported else None, id="imported", role="status"),
        )


def _panel(name: str, heading: str, *body: Content) -> Markup:
    return tag(
        "section",
        tag("h2", heading, id=f"about-{name}"),
        body,
        class_="card",
        aria_labelledby=f"about-{name}",
    )


def _report(imported: backup.Imported) -> list[Markup]:
    added, lines = imported.added, []
    if games := added["games"]:
        lines.append(ngettext("{count} game was added.", "{count} games were added.", games))
    if boards := added["boards"] + added["drafts"]:
        lines.append(ngettext("{count} board was added.", "{count} boards were added.", boards))
    if added["settings"]:
        lines.append(_("Settings were added."))
    if imported.copies:
        lines.append(_("Where the file differs from what was here, both are kept."))
    if imported.withheld:
        lines.append(_("The file has other settings and scores. Those on this device are unchanged."))
    report = [tag("p", line) for line in lines or [_("Everything in the file is already here.")]]
    if imported.withheld:
        report.append(button("take-settings", _("Replace them with those from the file")))
    return report


def _about() -> Markup:
    return tag(
        "footer",
        tag("p", _("Prehistoric is unofficial, and its boards are its own. Nothing leaves this device.")),
        tag("a", _("Licences and credits"), href="notices.txt", target="_blank"),
    )
