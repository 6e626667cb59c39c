"""What the device remembers for a game from match to match: records, and the choice of pictures."""

from collections.abc import Mapping
from typing import Any

from prehistoric.core.setup import Setup
from prehistoric.screens.screen import App


def recall_memory(app: App, setup: Setup) -> Mapping[str, Any]:
    memory = app.settings.recall(_topic(app, setup))
    return memory if isinstance(memory, dict) else {}


async def keep_memory(app: App, setup: Setup, memory: Mapping[str, Any]) -> None:
    if memory != recall_memory(app, setup):
        await app.settings.remember(_topic(app, setup), dict(memory))


def had_help(setup: Setup, assisted: bool) -> bool:
    """Whether a hint, an undo or a little player's aid keeps a game from setting a record."""
    return assisted or any(map(setup.help_for, setup.seats))


def _topic(app: App, setup: Setup) -> str:
    """Records are set alone, so a person who plays alone has a memory of their own."""
    person = app.people.behind(setup.players[0]) if len(setup.players) == 1 else None
    return f"game/{setup.title.id}" + (f"/{person.key}" if person else "")
