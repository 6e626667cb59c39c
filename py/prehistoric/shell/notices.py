"""Short messages that float above whichever screen is open."""

import asyncio

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.screen import App, Undo

WORTH_KEEPING = 10  # entries in a game's log: more than a look at the table takes
TOLD_OF_RISK = "told-of-risk"
# Whoever closed the warning may have been a child, so it comes back after a month.
TOLD_FOR_SECONDS = 30 * 24 * 3600


class Notices:
    """The short messages that stand over every screen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._message = ""
        self._storage_failed = self._voice_failed = False
        self._dismissed: set[str] = set()
        self._deletions: list[tuple[str, Undo]] = []
        self._has_valuables = False

    def add(self, text: str) -> None:
        self._message = text
        self._app.device.announce(text)

    def offer_undo(self, text: str, undo: Undo) -> None:
        """The offer outlasts the screen. Once it is taken, the deletion before it is offered."""
        self._deletions.append((text, undo))
        self._app.device.announce(text)

    def withdraw_undo(self) -> None:
        self._deletions.clear()

    @property
    def may_warn_of_risk(self) -> bool:
        told_at = self._app.settings.recall(TOLD_OF_RISK)
        told = isinstance(told_at, int) and self._app.device.now() - told_at < TOLD_FOR_SECONDS
        return not told and self._app.device.data_is_at_risk

    async def look_for_valuables(self) -> None:
        """Find out whether anything is stored that a family would miss."""
        app = self._app
        self._has_valuables = (
            self._has_valuables
            or bool(app.people.all())
            or any([await app.store.read_or_recall(prefix) for prefix in ("board/", "deck/")])
            or any(game.over or game.cursor >= WORTH_KEEPING for game in await app.games.summaries())
        )

    def storage_failed(self, failed: bool) -> None:
        self._storage_failed = failed

    def voice_failed(self) -> bool:
        """Says so once for each screen, and returns whether it did now."""
        first, self._voice_failed = not self._voice_failed, True
        if first:
            self.add(_("The voice did not speak. It may have to be downloaded in the device's settings."))
        return first

    def clear(self) -> None:
        self._message = ""

    def screen_left(self) -> None:
        self.clear()
        self._voice_failed = False

    def render(self, *, on_menu: bool) -> Markup:
        news = self._of_the_menu() if on_menu else []
        notices = tag("aside", self._of_play(), news, id="notices", aria_label=_("Messages"))
        return join(notices, tag("div", id="room-for-notices")) if self._deletions else notices

    def _of_play(self) -> list[Markup]:
        notices = []
        if self._storage_failed:
            text = _(
                "Not everything is saved: storage is full or turned off. Play on, but keep this page open."
            )
            notices.append(_notice("storage", "ui-warning", text, role="alert"))
        if self._message:
            notices.append(_notice("message", "ui-hint", self._message))
        if self._deletions:
            undo = button("notice-undo", _("Bring it back"), "ui-undo")
            notices.append(_notice("deleted", "ui-bin", self._deletions[-1][0], undo))
        return notices

    def _of_the_menu(self) -> list[Markup]:
        """News of the app itself waits for the menu, so that it never interrupts a game."""
        app = self._app
        if app.device.update_waiting and "update" not in self._dismissed:
            accept = button("notice-update", _("Update"), look="primary")
            return [_notice("update", "egg", _("A new version is ready."), accept)]
        if self._has_valuables and self.may_warn_of_risk:
            keep = button("notice-keep", _("Install or back up"))
            return [_notice("risk", "ui-warning", _("This browser may delete your games and boards."), keep)]
        if app.device.offline == "ready" and not app.settings.recall("told-offline"):
            offered = app.device.install_way == "button"
            install = [button("notice-install", _("Install"), "ui-add-to-home")] if offered else []
            return [_notice("offline", "ui-offline", _("Ready to play without the internet."), *install)]
        return []

    def on_notice_update(self) -> None:
        self._app.device.accept_update()

    async def on_notice_install(self) -> None:
        if await self._app.grown_up():
            self._app.device.install()

    async def on_notice_keep(self) -> None:
        if await self._app.grown_up():
            await self.on_notice_dismiss("risk")
            self._app.go("#/install")

    async def on_notice_undo(self) -> None:
        if self._deletions:
            _text, undo = self._deletions.pop()
            await asyncio.shield(undo())
            await self._app.refresh()

    async def on_notice_dismiss(self, kind: str) -> None:
        match kind:
            case "message":
                self.clear()
            case "storage":
                self._storage_failed = False
            case "deleted":
                self.withdraw_undo()
            case "risk":
                await self._app.settings.remember(TOLD_OF_RISK, int(self._app.device.now()))
            case "offline":
                await self._app.settings.remember("told-offline", True)
            case _:
                self._dismissed.add(kind)


def _notice(kind: str, symbol: str, text: str, *controls: Markup, role: str | None = None) -> Markup:
    dismiss = button("notice-dismiss", _("OK"), value=kind)
    body = (icon(symbol), tag("p", text, role=role), *controls, dismiss)
    return tag("div", *body, id=f"notice-{kind}", class_="notice")
