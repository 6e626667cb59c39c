"""The screens for when something cannot be opened, or has gone wrong."""

from contextlib import suppress

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.route import Route
from prehistoric.screens.screen import App, Screen
from prehistoric.storage.games import UnavailableError
from prehistoric.storage.store import UNREADABLE


def _page(kind: str, symbol: str, heading: str, text: str, *controls: Markup, detail: str = "") -> Markup:
    menu = button("menu", _("Back to the games"), "ui-home", look="" if controls else "primary")
    return tag(
        "main",
        icon(symbol),
        tag("h1", heading),
        tag("p", text, role="alert"),
        tag("p", detail, class_="detail") if detail else "",
        tag("div", *controls, menu, class_="row"),
        id="trouble",
        class_="trouble",
        data_trouble=kind,
    )


class MessageScreen(Screen):
    """The screen for an address that leads nowhere."""

    def __init__(self, app: App, route: Route, reason: str = "") -> None:
        super().__init__(app, route)
        self._reason = reason

    def render(self) -> Markup:
        text = self._reason or _("There is nothing at this address.")
        return _page("address", "footprint", _("We have lost the trail"), text)


class UnavailableScreen(Screen):
    """The screen for a saved game that cannot be played here and now."""

    def __init__(self, app: App, route: Route, error: UnavailableError) -> None:
        super().__init__(app, route)
        self._error = error

    def render(self) -> Markup:
        problem = self._error.problem
        export = button("export", _("Save it to a file"), "ui-download")
        match problem:
            case "missing":
                text = _("It was removed, or it is saved on another device.")
                return _page(problem, "footprint", _("This game is not here"), text)
            case "in-use":
                text = _("It can be played in only one place at a time.")
                take = button("take-over", _("Play it here"), "ui-die", look="primary")
                return _page(problem, "ui-tablet", _("This game is open in another window"), text, take)
            case "unreadable":
                text = _(UNREADABLE)
                retry = button("retry", _("Try again"), "ui-repeat", look="primary")
                return _page(problem, "ui-warning", _("This game cannot be opened just now"), text, retry)
            case "newer":
                text = _("It is kept safe. Update the app to play on.")
                return _page(problem, "egg", _("This game needs a newer version"), text, export)
            case "damaged":
                text = _("It is kept as it is, and your other games are not affected.")
                heading = _("This saved game is damaged")
                return _page(problem, "bones", heading, text, export, detail=self._error.detail)

    def on_retry(self) -> None:
        self.app.arrived()

    async def on_take_over(self) -> None:
        await self.app.games.take_over(self._error.key)
        self.app.arrived()

    async def on_export(self) -> None:
        from prehistoric.storage.backup import download_backup

        key = self._error.key
        download_backup(self.app.device, f"game-{key}", await self.app.games.texts(key))


class ErrorScreen(Screen):
    """The screen for an error of ours. The game is as it was last saved."""

    def __init__(self, app: App, route: Route, report: str) -> None:
        super().__init__(app, route)
        self._report = report
        self._game = route.subject if route.name == "game" else ""

    def render(self) -> Markup:
        return _page(
            "error",
            "volcano",
            _("Oops, the app stumbled"),
            _("It is not your fault, and your games are safe."),
            button("retry", _("Try again"), "ui-repeat", look="primary"),
            *([button("undo", _("Take back the last move"), "ui-undo")] if self._game else []),
            button("report", _("Save a report"), "ui-download"),
        )

    def on_retry(self) -> None:
        self.app.arrived()

    async def on_undo(self) -> None:
        saved = await self.app.games.open(self._game)
        saved.match.undo()
        await saved.save()
        self.app.arrived()

    async def on_report(self) -> None:
        """The report is a backup of the game, with the error beside it, so that it can be replayed."""
        from prehistoric.storage.backup import download_backup

        texts = {}
        with suppress(UnavailableError):
            texts = await self.app.games.texts(self._game)
        download_backup(self.app.device, "report", texts, address=self.app.device.address, error=self._report)
