"""`#/install`: how to put the app on this device's home screen, and a backup meanwhile."""

from prehistoric.core.device import InstallWay
from prehistoric.drawing.controls import button
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.settings.panel import panel
from prehistoric.screens.settings.stored_data import StoredDataScreen


class InstallScreen(StoredDataScreen):
    """The screen that leads to an installed app, or to a backup."""

    def title(self) -> str:
        return _("Keep everything safe")

    def render(self) -> Markup:
        device = self.app.device
        risk = tag("p", icon("ui-warning"), _risk(device.install_way), class_="state")
        return tag(
            "main",
            header("#/", self.title()),
            panel(
                "install",
                _("Install the app"),
                risk if device.data_is_at_risk else None,
                _instructions(device.install_way),
            ),
            self.backup_panel(),
            id="install",
            class_="page preferences",
        )

    def on_install(self) -> None:
        self.app.device.install()


def _risk(way: InstallWay) -> str:
    if way == "share-sheet":
        return _("Unless you install, Safari may delete your games and boards after a week with no visit.")
    return _("This browser may delete your games and boards, for example when the device is short of room.")


def _instructions(way: InstallWay) -> Markup:
    match way:
        case "installed":
            return tag("p", icon("ui-check"), _("The app is installed."), class_="state")
        case "button":
            return tag("div", button("install", _("Install"), "ui-add-to-home", look="primary"), class_="row")
        case "share-sheet":
            return _steps(
                (
                    "ui-download",
                    _("If you have played here, save a backup below: the installed app starts empty."),
                ),
                ("ui-share", _("Tap Share in the browser's bar.")),
                ("ui-add-to-home", _("Choose “Add to Home Screen”.")),
                ("dino-red", _("Open the new icon, and load the backup in its settings.")),
            )
        case "menu":
            return _steps(
                ("ui-dots", _("Open the browser's menu.")),
                ("ui-add-to-home", _("Choose “Install app” or “Add to Home screen”, if it is there.")),
            )


def _steps(*steps: tuple[str, str]) -> Markup:
    return tag(
        "ol", (tag("li", icon(symbol), tag("p", text)) for symbol, text in steps), class_="pictured-steps"
    )
