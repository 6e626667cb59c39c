"""The minutes of a timed game, which move on with no tap."""

from prehistoric.screens.screen import App
from prehistoric.session.clock import GameClock
from prehistoric.storage.games import SavedGame

_SHORTEST_WAIT = 1.0  # A hidden page's clock stands still, perhaps just before a whole minute.


async def count_minutes(app: App, saved: SavedGame, clock: GameClock) -> None:
    """Show and save each minute as it passes, so that a reload shows the same."""
    match = saved.match
    while clock.seconds_left:
        await app.device.idle(max(clock.seconds_left % 60, _SHORTEST_WAIT))
        if match.step.may_call_last_rounds and clock.seconds_played - match.seconds_played >= _SHORTEST_WAIT:
            clock.update()
            await saved.save()
            app.paint()
