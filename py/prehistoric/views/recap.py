"""What has lately happened in a match, read back from its log so that a reload shows the same."""

from collections.abc import Iterable, Iterator
from typing import Any

from prehistoric.core.events import Event, Moved, Threw
from prehistoric.core.match import Match
from prehistoric.drawing.narrator import Narrator

LOOK_BACK = 12


def public_events(match: Match, index: int) -> list[Event]:
    """The events of one log entry, as an onlooker sees them."""
    game = match.steps[index].game
    return [game.view_event(event, None) for event in match.events_of(index)]


def sentences(narrator: Narrator[Any, Any], events: Iterable[Event]) -> list[str]:
    return [sentence for event in events if (sentence := narrator.tell(event))]


def recent(match: Match, cursor: int, count: int = LOOK_BACK) -> Iterator[list[Event]]:
    """The events of the last entries, the newest first, since the rules or the helper took over."""
    for index in reversed(range(max(cursor - count, 0), cursor)):
        if match.steps[index].game is not match.steps[cursor].game:
            return
        yield public_events(match, index)


def last_words(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> list[str]:
    """The last thing worth saying. On screen a plain move was seen, so what came of it matters more."""
    on_screen = match.steps[cursor].game.setup.mode == "screen"
    for events in recent(match, cursor):
        news = sentences(narrator, (event for event in events if not (on_screen and type(event) is Moved)))
        if said := (news[-2:] if on_screen else news) or sentences(narrator, events)[-1:]:
            return said
    return []


def last_throw(match: Match, cursor: int) -> Threw | None:
    for index in reversed(range(max(cursor - LOOK_BACK, 0), cursor)):
        if match.log[index].startswith("throw "):
            return next(event for event in match.events_of(index) if isinstance(event, Threw))
    return None
