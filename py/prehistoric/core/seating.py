"""Who sits where (ALL-1), and in which colour each seat is shown (ALL-2)."""

from collections.abc import Mapping, Sequence
from math import atan2
from statistics import fmean

from prehistoric.core.board import Board, Point
from prehistoric.core.colours import CLOCKWISE, PLAYER_COLOURS, RED, STAND_INS
from prehistoric.core.fault import N_, Fault


def seating_on(board: Board | None) -> tuple[str, ...] | None:
    """The colours clockwise from red, by where their starts lie. None where the board does not say."""
    starts = _starts(board) if board else {}
    if board is None or set(starts) != set(PLAYER_COLOURS):
        return None
    firsts = {first for each in board.of_kind("start") for first in board.onward(each.id, owner=each.owner)}
    if len(firsts) == 1:  # Starts that lie side by side, before one field, go by their order in the file.
        return from_red(list(starts))
    x, y = (fmean(along) for along in zip(*starts.values(), strict=True))
    return from_red(sorted(starts, key=lambda seat: atan2(starts[seat][1] - y, starts[seat][0] - x)))


def _starts(board: Board) -> dict[str, Point]:
    """Where each colour sets out. Without a start of its own, that is where its pieces enter."""
    starts = {field.owner: field.at for field in board.of_kind("start", "den") if field.owner}
    reached = {link.target for link in board.links}
    entries = {
        field.owner: board[onward[0]].at
        for field in board.fields
        if field.owner and field.id not in reached and (onward := board.onward(field.id, owner=field.owner))
    }
    return starts or (entries if len(set(entries.values())) > 1 else {})


def from_red(seats: Sequence[str]) -> tuple[str, ...]:
    first = seats.index(RED)
    return (*seats[first:], *seats[:first])


def opposite(colour: str, seating: Sequence[str]) -> str:
    four = [seat for seat in seating if seat in PLAYER_COLOURS]
    return four[four.index(colour) - 2]


def seating_in(order: Sequence[str], players: Sequence[str]) -> tuple[str, ...]:
    """The seating when people say their own order. They swap places, and empty seats stay where they are."""
    for seat in order:
        if seat not in CLOCKWISE:
            raise Fault(N_("The order names “{seat}”, which is no player's colour."), seat=seat)
        if order.count(seat) > 1:
            raise Fault(N_("The order names “{seat}” twice."), seat=seat)
    for seat in players:
        if seat not in order:
            raise Fault(N_("The order leaves out “{seat}”."), seat=seat)
    swapped = iter(order)
    return tuple(next(swapped) if seat in order else seat for seat in CLOCKWISE)


def seats_for(colours: Sequence[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """The seats that play a real board's four colours, and `shown_as` for those that are none of ours."""
    spare = (seat for seat in PLAYER_COLOURS if seat not in colours)
    seats = [colour if colour in PLAYER_COLOURS else next(spare) for colour in colours]
    return from_red(seats), {
        seat: colour for seat, colour in zip(seats, colours, strict=True) if seat != colour
    }


def read_shown_as(given: object) -> dict[str, str]:
    """Which of our four seats are shown in which other colour, or a `Fault`."""
    pairs = given.items() if isinstance(given, Mapping) else [(given, None)]
    shown_as = {str(seat).strip().lower(): str(colour).strip().lower() for seat, colour in pairs}
    for seat, colour in shown_as.items():
        if seat not in PLAYER_COLOURS or colour not in STAND_INS or [*shown_as.values()].count(colour) > 1:
            template = N_("“{seat}” cannot be shown as “{value}”. Each seat can have one of: {values}.")
            raise Fault(template, seat=seat[:40], value=colour[:40], values=", ".join(STAND_INS))
    return shown_as
