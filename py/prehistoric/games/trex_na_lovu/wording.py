"""The sentences that the hunt's rules and its helper share: names, roles, lengths and results."""

from collections.abc import Callable

from prehistoric.core.colours import BROWN
from prehistoric.core.events import Corrected, Event
from prehistoric.core.setup import Setup
from prehistoric.drawing.words import _, all_of, default_name, ngettext
from prehistoric.games.trex_na_lovu.events import HuntEnded, Hunts, Undecided


def stand_in_name(setup: Setup, seat: str) -> str:
    """Where colours change hands, a player without a name goes by a number instead of a colour."""
    if seat in setup.seats and (setup.options["series"] or BROWN in setup.seats):
        return _("Player {number}", number=setup.seats.index(seat) + 1)
    return default_name(seat)


def home_safe(name: str) -> str:
    return _("{name}, you are safely home!", name=name)


def hunter_wins(name: str) -> str:
    return _("{name} catches everyone and wins!", name=name)


def steps(count: int) -> str:
    return ngettext("{count} field", "{count} fields", count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def casting_prompt(name: str) -> str:
    return _("{name}, throw for the T-Rex!", name=name)


def between_hunts(name: str) -> str:
    return _("{name}, this hunt is over, and you will be the T-Rex.", name=name)


def subject_of(event: Event) -> str | None:
    """Pieces change hands here, so a piece's colour does not say whose it is."""
    if isinstance(event, HuntEnded):
        return event.winners[0] if len(event.winners) == 1 else None
    return None if isinstance(event, Undecided | Corrected) else event.seat


def tell_of_roles(event: Event, name: Callable[[str], str]) -> str:
    match event:
        case Hunts():
            return _("{name}, you are the T-Rex!", name=name(event.seat))
        case Undecided(tied=True):
            return _("Equal doubles! Those players throw again.")
        case Undecided():
            return _("No double, so everyone throws again.")
        case HuntEnded(winners=winners):
            names = all_of(map(name, winners))
            if len(winners) > 1:
                return _("{names} each get a point.", names=names)
            return _("{name}, you get a point.", name=names)
    return ""
