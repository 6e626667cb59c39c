"""Who hunts, who runs as which colour, and who has won so far. The rules and the helper share these."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import faces_of
from prehistoric.core.colours import HUNTER, PLAYER_COLOURS
from prehistoric.core.events import Events, emit
from prehistoric.core.rolloff import RollOff
from prehistoric.core.setup import Setup
from prehistoric.core.tuples import with_item
from prehistoric.games.trex_na_lovu.events import Hunts, Undecided

NEXT_HUNT = "next-hunt"

Roles: TypeAlias = tuple[str, ...]
"""For each seat, its pawn's colour or `hunter`."""
Record: TypeAlias = tuple[frozenset[int], ...]
"""The seats that won each hunt of a series."""


class Casting(NamedTuple):
    """The throw for the hunter (TL-1), with each seat's latest faces."""

    roll_off: RollOff
    faces: tuple[tuple[int, ...], ...]

    @classmethod
    def among(cls, count: int) -> "Casting":
        return cls(RollOff.among(count), ((),) * count)

    def after(self, faces: tuple[int, ...]) -> "Casting":
        thrower = self.roll_off.turn
        earlier = self.faces if self.roll_off.totals else ((),) * len(self.faces)
        shown = with_item(earlier, thrower, faces)
        return Casting(self.roll_off.after(faces[0] if is_double(faces) else 0), shown)


def after_casting(casting: Casting, seats: Sequence[str], action: str, events: Events) -> Casting:
    """After a throw for the hunter, or one of the `offers`."""
    if action.startswith("hunter "):
        casting = casting._replace(roll_off=RollOff((seats.index(action.split()[1]),)))
    else:
        casting = casting.after(faces_of(action))
    roll_off = casting.roll_off
    if roll_off.decided:
        emit(events, Hunts, seats[roll_off.turn])
    elif not roll_off.totals:
        emit(events, Undecided, seats[roll_off.turn], tied=any(map(is_double, casting.faces)))
    return casting


def is_double(faces: Sequence[int]) -> bool:
    return len(faces) == 2 and faces[0] == faces[1]


def lengths(faces: Sequence[int]) -> list[int]:
    """How far the hunter may go: either throw, their sum or their difference (TL-4)."""
    return sorted({*faces, sum(faces), max(faces) - min(faces)})


def agreed_hunter(setup: Setup) -> int | None:
    """The seat that hunts without a throw: the one called so, or the one before whoever is to start."""
    if HUNTER in setup.seats:
        return setup.seats.index(HUNTER)
    return (setup.seats.index(setup.first) - 1) % len(setup.seats) if setup.first else None


def offers(seats: Sequence[str]) -> list[str]:
    """The entries by which people name the hunter themselves."""
    return [f"hunter {seat}" for seat in seats]


def hunts_at(setup: Setup) -> int:
    return len(setup.seats) if setup.options["series"] else 1


def cast(seats: Sequence[str], hunter: int) -> Roles:
    """Prey keep their own colours. Brown has no start, so it takes the hunter's colour or a free one."""
    spare = (c for c in (seats[hunter], *PLAYER_COLOURS) if c in PLAYER_COLOURS)
    free = (colour for colour in spare if colour == seats[hunter] or colour not in seats)
    return tuple(
        HUNTER if n == hunter else seat if seat in PLAYER_COLOURS else next(free)
        for n, seat in enumerate(seats)
    )


def implied(seats: Sequence[str], pieces: Collection[str], turn: str) -> Roles:
    """The roles that a position's pieces imply. If several seats could hunt, the one before `turn` does."""
    before = seats.index(turn) - 1
    hunters = (
        [seats.index(HUNTER)] if HUNTER in seats else [(before - n) % len(seats) for n in range(len(seats))]
    )
    casts = [cast(seats, hunter) for hunter in hunters]
    return next((roles for roles in casts if all(role in pieces for role in roles)), casts[0])


def passed_on(roles: Roles) -> Roles:
    """The next seat hunts, and the old hunter takes its colour (TL-7)."""
    old, new, swapped = roles.index(HUNTER), first_prey(roles), list(roles)
    swapped[old], swapped[new] = roles[new], HUNTER
    return tuple(swapped)


def first_prey(roles: Roles) -> int:
    return (roles.index(HUNTER) + 1) % len(roles)


def hunt_winners(roles: Roles, home: Collection[int]) -> frozenset[int]:
    """Once no prey is left: all who got home, or else the hunter (TL-6)."""
    return frozenset(home or [roles.index(HUNTER)])


def points(record: Record, seat: int) -> int:
    return sum(seat in winners for winners in record)


def leaders(record: Record, seats: Sequence[str]) -> tuple[str, ...]:
    """The most points win, and ties are shared (TL-7). A single hunt is a series of one."""
    most = max(points(record, n) for n in range(len(seats)))
    return tuple(seat for n, seat in enumerate(seats) if points(record, n) == most)


def with_point_toggled(record: Record, hunt: int, seat: int) -> Record:
    return with_item(record, hunt, record[hunt] ^ {seat})
