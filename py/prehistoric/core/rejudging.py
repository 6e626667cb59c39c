"""Judging a throw in Helper again, once people say that a toggle was wrong when it was thrown."""

from typing import Any, NamedTuple

from prehistoric.core.events import Event, Events, Rejudged, emit
from prehistoric.core.helper import BY_HAND, Helper

REJUDGE = "rejudge"


class LastThrow(NamedTuple):
    """Helper's last throw, and the state in which it was made. Only toggles have changed since."""

    state: Any
    entry: str


def can_rejudge(helper: Helper[Any], last: LastThrow, now: Any) -> bool:
    """Whether the throw would have meant something else with the toggles as they are now."""
    corrected = _corrected(helper, last, now)
    if last.entry == BY_HAND:
        return helper.real_throw(corrected) != helper.real_throw(last.state)
    return _events(helper, corrected, last.entry) != _events(helper, last.state, last.entry)


def rejudged(helper: Helper[Any], last: LastThrow, now: Any, events: Events) -> Any:
    """The state after the throw, judged again. Of a real die, people must first say what fell."""
    emit(events, Rejudged, helper.actor(last.state))
    corrected = _corrected(helper, last, now)
    return corrected if last.entry == BY_HAND else helper.apply(corrected, last.entry, events)


def _corrected(helper: Helper[Any], last: LastThrow, now: Any) -> Any:
    """The state before the throw, with each toggle that people have changed since."""
    state = last.state
    for seat, name in sorted(helper.apply(state, last.entry).toggles ^ now.toggles):
        if state.has(name, seat) != now.has(name, seat):
            state = helper.apply(state, f"toggle {helper.seats[seat]} {name}")
    return state


def _events(helper: Helper[Any], state: Any, throw: str) -> list[Event]:
    events: list[Event] = []
    helper.apply(state, throw, events)
    return events
