"""A club's tables as they are stored: their order, their names and their numbers."""

import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from prehistoric.core.fault import N_, Fault
from prehistoric.core.names import LONGEST_NAME
from prehistoric.screens.screen import App
from prehistoric.storage.games import SavedGame, UnavailableError
from prehistoric.storage.summary import Summary

NUMBERS = "club/numbers"


async def stored_tables(app: App) -> list[Summary]:
    """In counting order: "Table 2" comes before "Table 10"."""

    def order(table: Summary) -> tuple[str, str]:
        return re.sub(r"\d+", lambda n: n[0].zfill(LONGEST_NAME), table.table_name.casefold()), table.key

    return sorted((summary for summary in await app.games.summaries() if summary.table_name), key=order)


async def check_name(app: App, name: str, key: str = "") -> None:
    """Whether the table with this key, or a new one, may be called so."""
    if not name:
        raise Fault(N_("Give the table a name."))
    if any(t.table_name.casefold() == name.casefold() and t.key != key for t in await stored_tables(app)):
        raise Fault(N_("There is a table called “{table}” already."), table=name)


async def numbers_for(app: App, keys: Iterable[str]) -> dict[str, int]:
    """A table keeps the number of its first export, and no other table ever gets it."""
    await app.settings.refresh_memories()
    stored = app.settings.recall(NUMBERS)
    given = {key: n for key, n in stored.items() if type(n) is int} if isinstance(stored, dict) else {}
    numbers: dict[str, int] = {}
    for key in keys:
        if key not in given or given[key] in numbers.values():  # A backup may bring another device's.
            given[key] = max(given.values(), default=0) + 1
        numbers[key] = given[key]
    await app.settings.remember(NUMBERS, given)
    return numbers


@asynccontextmanager
async def held(app: App, key: str) -> AsyncIterator[SavedGame]:
    """A table to rename or remove. A tab that is playing it would write it back as it was."""
    try:
        yield await app.games.open(key)
    except UnavailableError as error:
        if error.problem != "in-use":
            raise
        raise Fault(N_("This table is open in another tab. Leave it there first.")) from error
    finally:
        app.games.close()
