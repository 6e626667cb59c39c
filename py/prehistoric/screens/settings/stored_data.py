"""The part of the settings screen that saves and restores what is stored."""

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.screen import Screen
from prehistoric.screens.settings.panel import panel
from prehistoric.storage import backup
from prehistoric.storage.store import UnreadableError


class StoredDataScreen(Screen):
    _imported: backup.Imported | None = None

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

    def stored_data_panels(self) -> Markup:
        picker = tag(
            "input", type="file", id="import", name="backup", accept=".json,application/json", class_="unseen"
        )
        return panel(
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
