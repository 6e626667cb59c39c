"""What has lately happened in a match, read back from its log so that a reload shows the same."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from prehistoric.core.events import Corrected, Event, LostThrow, Moved, Obliged, Threw
from prehistoric.core.fault import Refusal
from prehistoric.core.helper import BY_HAND
from prehistoric.core.match import Match
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.words import _

LOOK_BACK = 12
MOST_TO_MIRROR = 3


class Sentence(NamedTuple):
    """One sentence about what has just happened.

    `seat` is whom it is about, and `refusal` what cost them a throw, an action or a choice.
    """

    text: str
    seat: str | None = None
    refusal: Refusal | None = None


def public_events(match: Match, index: int) -> list[Event]:
    """The events of one log entry, as an onlooker sees them."""
    game = match.steps[index].game
    return [game.view_event(event, None) for event in match.events_of(index)]


def sentences(narrator: Narrator[Any, Any], events: Iterable[Event]) -> list[Sentence]:
    told = ((narrator.brief(event), event) for event in events)
    return [Sentence(text, narrator.subject(event), _cause(narrator, event)) for text, event in told if text]


def _cause(narrator: Narrator[Any, Any], event: Event) -> Refusal | None:
    return event.reason if isinstance(event, Obliged) else narrator.lost_by(event)


def recent(match: Match, cursor: int, count: int = LOOK_BACK) -> Iterator[list[Event]]:
    """The events of the last entries, the newest first, since the rules or the helper took over."""
    for index in reversed(range(max(cursor - count, 0), cursor)):
        if match.steps[index].game is not match.steps[cursor].game:
            return
        yield public_events(match, index)


def last_words(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> list[Sentence]:
    """The last thing worth saying. On screen a plain move was seen, so what came of it matters more."""
    mode = match.steps[cursor].game.setup.mode
    if mode == "referee" and not match.setup.title.has_dice:
        return _since_the_last_tap(match, cursor, narrator)
    if mode == "referee" and (since := _since_the_throw(match, cursor, narrator)):
        return since[-MOST_TO_MIRROR:]
    entries = recent(match, cursor, _still_current(match, cursor))
    for events in entries:
        said = sentences(narrator, events)
        if said and mode == "screen":
            if isinstance(events[0], LostThrow):  # What led to it is no longer on view.
                return [*sentences(narrator, next(entries, []))[-1:], *said]
            return (
                sentences(narrator, (event for event in events if type(event) is not Moved))[-2:] or said[-1:]
            )
        if said:
            return said
    return []


def lost_before_the_computers(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> Sentence | None:
    """A person's lost throw that computers have played after, so that it can still be asked about."""
    game = match.steps[cursor].game
    for index in reversed(range(cursor if game.setup.people else 0)):
        if match.steps[index].game is not game:
            break
        seat = game.actor(match.steps[index].state)
        if seat in game.setup.people:
            reason = next(filter(None, map(narrator.lost_by, public_events(match, index))), None)
            if reason and index < cursor - 1:
                return Sentence(
                    _("{name}, last time it did not work.", name=narrator.name(seat)), seat, reason
                )
            break
    return None


def _still_current(match: Match, cursor: int) -> int:
    """How many of the last entries may be on view. A real throw tells nothing, but outdates all before it."""
    newest_first = match.log[max(cursor - LOOK_BACK, 0) : cursor][::-1]
    return newest_first.index(BY_HAND) + 1 if BY_HAND in newest_first else len(newest_first)


def _since_the_throw(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> list[Sentence]:
    """All that people have to mirror on their board."""
    said: list[Sentence] = []
    for entry, events in zip(reversed(match.log[:cursor]), recent(match, cursor), strict=False):
        said = sentences(narrator, (event for event in events if not isinstance(event, Threw))) + said
        if entry.startswith("throw ") or any(isinstance(event, Corrected) for event in events):
            break
    return said


def _since_the_last_tap(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> list[Sentence]:
    """With no throw to begin a turn, whatever people do next outdates what was said."""
    for index in reversed(range(cursor)):
        game, state = match.steps[index].game, match.steps[index].state
        said = sentences(narrator, public_events(match, index))
        if said or game.chance(state) or game.actor(state) in game.setup.people:
            return said
    return []


def just_corrected(match: Match, cursor: int) -> list[Event]:
    """The last entry's correction, if it was one."""
    return [event for events in recent(match, cursor, 1) for event in events if isinstance(event, Corrected)]


def last_throw_at(match: Match, cursor: int) -> int | None:
    """The place in the log of the last throw that may be on view."""
    current = reversed(range(cursor - _still_current(match, cursor), cursor))
    return next((index for index in current if match.log[index].startswith("throw ")), None)


def last_throw(match: Match, cursor: int) -> Threw | None:
    index = last_throw_at(match, cursor)
    events = () if index is None else match.events_of(index)
    return next((event for event in events if isinstance(event, Threw)), None)
