"""Finished games that reached this device without being played on it, or before it had albums."""

from contextlib import suppress

from prehistoric.screens.screen import App
from prehistoric.storage.albums import Albums
from prehistoric.storage.games import UnavailableError


async def enter_earlier_games(app: App) -> None:
    """Each must be replayed for its result, so each is read only once, and the page draws between them."""
    albums = Albums(app.settings)
    finished = [summary.key for summary in await app.games.summaries() if summary.over]
    for key in albums.not_entered(finished):
        with suppress(UnavailableError):
            await albums.note_game(key, await app.games.read(key))
        app.paint()
        await app.device.pause(0)
