"""In Helper, people often notice a wrong toggle only from what the app made of their throw."""

from prehistoric.core.events import Event
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match


def backdated(match: Match, entry: str) -> list[str]:
    """The entries to play in place of the last one, if that was a throw whose meaning this toggle changes."""
    verb, *words = entry.split()
    game, index = match.game, match.cursor - 1
    if verb != "toggle" or index < 0 or not isinstance(game, Helper) or entry not in game.asides(match.state):
        return []
    (seat, toggle), before, throw = words, match.steps[index], match.log[index]
    if (
        not throw.startswith("throw ")
        or game.actor(before.state) != seat
        or entry not in game.asides(before.state)
    ):
        return []
    thrower = game.seats.index(seat)
    wanted = not match.state.has(toggle, thrower)
    if before.state.has(toggle, thrower) == wanted or (wanted and toggle in game.arrivals):
        return []
    events: list[Event] = []
    after = before.after(entry).after(throw, events)
    if events == match.events_of(index):
        return []
    return [entry, throw] if after.state.has(toggle, thrower) == wanted else [entry, throw, entry]
