"""The part of the settings screen that saves, restores and resets what is stored."""

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.screen import Screen
from prehistoric.screens.settings.panel import panel
from prehistoric.storage import backup
from prehistoric.storage.restore import Restored, restore
from prehistoric.storage.store import UnreadableError

_ONE_FRAME = 0.05  # seconds


class StoredDataScreen(Screen):
    """The base of the settings screen, with its handlers for backups and resets."""

    _restored: Restored | None = None
    _percent: int | None = None  # of the file that is being loaded
    _parts: tuple[bytes, ...] = ()  # of a backup that is too big for one file

    async def on_export(self) -> None:
        try:
            name, items = "backup", backup.items_of(await self.app.store.read(""))
        except UnreadableError:
            name, items = "partial-backup", backup.items_of(self.app.store.in_memory(""))
            if all(item.section == "settings" for item in items):
                raise
            self.app.notify(
                _("Storage could not be read, so the file has only the last game and what is not yet saved.")
            )
        files = backup.write_backups(items)
        self._parts = tuple(files) if len(files) > 1 else ()
        if not self._parts:
            backup.download(self.app.device, name, files[0])

    def on_export_part(self, number: str) -> None:
        """A browser hands over one file for each tap."""
        name = f"backup-{number}-of-{len(self._parts)}"
        backup.download(self.app.device, name, self._parts[int(number) - 1])

    async def on_file(self, name: str, filename: str, content: bytes) -> None:
        app, self._restored = self.app, None
        app.clear_notice()
        try:
            self._show_progress(0)
            await app.device.pause(_ONE_FRAME)
            items = backup.read_file(content, app.device.now())
            self._restored = await restore(app.store, app.settings, items, self._show_progress)
        finally:
            self._percent = None

    async def on_take_settings(self) -> None:
        question = _("Use the file's choices and names where they differ from yours?")
        if (restored := self._restored) and await self.app.confirm(question, _("Yes, use them")):
            await self.app.settings.adopt(restored.withheld, replace=True)
            self._restored = restored._replace(withheld={})
            self.app.notify(_("The settings from the file are now in use."))

    async def on_reset_records(self) -> None:
        if await self.app.confirm(_("Forget all records?"), _("Yes, forget them")):
            await self.app.settings.reset_records()
            self.app.notify(_("The records are forgotten."))

    def stored_data_panels(self) -> Markup:
        return join(
            self.backup_panel(),
            _records() if self.app.settings.has_records else None,
        )

    def _show_progress(self, percent: int) -> None:
        self._percent = percent
        self.app.paint()

    def backup_panel(self) -> Markup:
        picker = tag(
            "input", type="file", id="import", name="backup", accept=".json,application/json", class_="unseen"
        )
        load = tag("label", icon("ui-upload"), tag("span", _("Load a file")), picker, class_="button")
        return panel(
            "backup",
            _("Backup"),
            tag(
                "p", _("People, games, boards and settings go into one file. Loading it overwrites nothing.")
            ),
            tag("div", button("export", _("Save a backup"), "ui-download"), load, class_="row"),
            tag("div", _parts(len(self._parts)), _report(self._restored), id="imported", role="status"),
            None if self._percent is None else _progress(self._percent),
        )


def _records() -> Markup:
    about = tag("p", _("The best results of playing alone are kept on this device."))
    reset = button("reset-records", _("Reset the records"), "emoji-trophy")
    return panel("records", _("Records"), about, tag("div", reset, class_="row"))


def _progress(percent: int) -> Markup:
    """Modal, so that no stray tap leaves the screen half-way."""
    heading = tag("header", tag("h2", _("Loading the file…"), id="loading"))
    bar = tag("progress", max=100, value=percent or None, aria_labelledby="loading")
    body = tag("div", bar, class_="sheet-body")
    return tag(
        "dialog", heading, body, id="restoring", class_="sheet", data_modal=True, aria_labelledby="loading"
    )


def _parts(count: int) -> Markup | None:
    if not count:
        return None
    buttons = (
        button("export-part", _("Part {number}", number=number), "ui-download", value=str(number))
        for number in range(1, count + 1)
    )
    return join(
        tag("p", _("This is too much for one file. Save every part.")), tag("div", buttons, class_="row")
    )


def _report(restored: Restored | None) -> Markup | None:
    if restored is None:
        return None
    added, lines, offer = restored.added, [], None
    if games := added["games"]:
        lines.append(ngettext("{count} game was added.", "{count} games were added.", games))
    if boards := added["boards"] + added["drafts"]:
        lines.append(ngettext("{count} board was added.", "{count} boards were added.", boards))
    if decks := added["decks"]:
        lines.append(ngettext("{count} deck was added.", "{count} decks were added.", decks))
    if photos := added["pictures"]:
        lines.append(ngettext("{count} photo was added.", "{count} photos were added.", photos))
    if added["settings"]:
        lines.append(_("Settings were added."))
    if restored.copies:
        lines.append(_("Where the file differs from what was here, both are kept."))
    if restored.withheld:
        lines.append(_("Some choices or names in the file differ. Those on this device are unchanged."))
        offer = button("take-settings", _("Replace them with those from the file"))
    return join((tag("p", line) for line in lines or [_("Everything in the file is already here.")]), offer)
