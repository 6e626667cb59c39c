"""What the device remembers for a game from match to match: records, and the names of pictures."""

from collections.abc import Mapping
from typing import Any

from prehistoric.core.title import Title
from prehistoric.screens.screen import App


def recall_memory(app: App, title: Title) -> Mapping[str, Any]:
    memory = app.settings.recall(f"game/{title.id}")
    return memory if isinstance(memory, dict) else {}


async def keep_memory(app: App, title: Title, memory: Mapping[str, Any]) -> None:
    if memory != recall_memory(app, title):
        await app.settings.remember(f"game/{title.id}", dict(memory))
