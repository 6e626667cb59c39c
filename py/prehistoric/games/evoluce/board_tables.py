"""The board as tables: the ring in order, and the map's cells with their sides."""

from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from prehistoric.core.board import Board, Field
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import N_, Fault

START, EVOLVE, LAY, ERODE, MIGRATE, SWAP = "start", "evolve", "lay", "erode", "migrate", "swap"
ACTION_FIELDS = (EVOLVE, LAY, ERODE, MIGRATE, SWAP)
WASTELAND, OASIS, DINOSAUR_START = "wasteland", "oasis", "dinosaur-start"
ENTRY = "entry"
"""The kind of link that leads from a dinosaur's start to its entry cell."""
OUTSIDE = -1
"""The cell of a dinosaur that is still on its start."""
SMALLEST_MAP = 3


class Desert:
    """Evoluce's board as tables.

    Ring fields and cells are numbered from 0. Cells go row by row, as they lie on the board.
    """

    def __init__(self, board: Board, seats: Sequence[str]) -> None:
        _check_kinds(board)
        starts = {colour: board.only(START, colour).id for colour in PLAYER_COLOURS}
        self.ring = _ring(board, starts[PLAYER_COLOURS[0]])
        self.kinds = [board[field].kind for field in self.ring]
        self.starts = tuple(self.ring.index(starts[seat]) for seat in seats)

        rows = map_rows(board.of_kind(WASTELAND, OASIS))
        self.width = len(rows)
        self.cells = [cell.id for row in rows for cell in row]
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.oasis = self.numbers[board.only(OASIS).id]
        if not self.width % 2 or self.oasis != len(self.cells) // 2:
            raise Fault(N_("The oasis must be the centre cell of the map."), field=self.cells[self.oasis])
        self.sides = [self._sides_of(cell) for cell in range(len(self.cells))]
        self.to_oasis = [self.distance(cell, self.oasis) for cell in range(len(self.cells))]

        homes = {colour: board.only(DINOSAUR_START, colour).id for colour in PLAYER_COLOURS}
        entries = {colour: self._entry(board, colour, home) for colour, home in homes.items()}
        self.homes = [homes[seat] for seat in seats]
        self.entries = [entries[seat] for seat in seats]

    def distance(self, one: int, other: int) -> int:
        (row, column), (other_row, other_column) = divmod(one, self.width), divmod(other, self.width)
        return abs(row - other_row) + abs(column - other_column)

    def stops(self, pawns: Sequence[int], seat: int, throw: int) -> dict[int, int]:
        """EV-2, EV-3: each ring field where a seat's pawn may stop, and how many fields on it lies."""
        origin, length = pawns[seat], len(self.ring)
        taken = set(pawns) - {origin}
        stops = {}
        for direction in (-1, 1):
            distance = throw
            while (origin + distance) % length in taken:
                distance += direction
            stops[(origin + distance) % length] = distance
        return stops

    def steps_from(self, seat: int, cell: int) -> Sequence[int]:
        """EV-9: the first step goes to the entry cell, and none leads back."""
        return (self.entries[seat],) if cell == OUTSIDE else self.sides[cell]

    def field_of(self, seat: int, cell: int) -> str:
        return self.homes[seat] if cell == OUTSIDE else self.cells[cell]

    def _sides_of(self, cell: int) -> tuple[int, ...]:
        near = (cell - self.width, cell - 1, cell + 1, cell + self.width)
        return tuple(each for each in near if 0 <= each < len(self.cells) and self.distance(cell, each) == 1)

    def _entry(self, board: Board, colour: str, home: str) -> int:
        entries = [self.numbers.get(cell, self.oasis) for cell in board.onward(home, ENTRY, colour)]
        if len(entries) != 1 or len(self.sides[entries[0]]) == 4:
            raise Fault(N_("A dinosaur's start must lead to one cell on the edge of the map."), field=home)
        return entries[0]


def map_rows(cells: Sequence[Field]) -> list[list[Field]]:
    """The cells in rows from the top, each from the left, or a `Fault` if they make no square."""
    width = isqrt(len(cells))
    if width < SMALLEST_MAP or width * width != len(cells):
        raise Fault(N_("The map must be a square of at least 3 × 3 cells, not {count}."), count=len(cells))
    downwards = sorted(cells, key=lambda cell: cell.at[1])
    rows = [
        sorted(downwards[n : n + width], key=lambda cell: cell.at[0]) for n in range(0, len(cells), width)
    ]
    for upper, lower in pairwise(rows):
        for above, cell in zip(upper, lower, strict=True):
            if abs(cell.at[0] - above.at[0]) >= cell.at[1] - above.at[1]:
                raise Fault(N_("The map's cells must lie in rows and columns."), field=cell.id, mend="bottom")
    return rows


def _check_kinds(board: Board) -> None:
    for field in board.fields:
        if field.kind not in (START, *ACTION_FIELDS, WASTELAND, OASIS, DINOSAUR_START):
            template = N_("Field {field} is of a kind that this game does not have: “{kind}”.")
            raise Fault(template, field=field.id, kind=field.kind)
        if field.kind in (START, DINOSAUR_START) and field.owner not in PLAYER_COLOURS:
            raise Fault(N_("The start {field} must belong to one of the four players."), field=field.id)
    if (count := len(board.of_kind(START))) != len(PLAYER_COLOURS):
        raise Fault(N_("The ring needs four starts, but has {count}."), count=count)


def _ring(board: Board, first: str) -> list[str]:
    ring = board.walk(first)
    if board.onward(ring[-1]) != [first]:
        raise Fault(N_("The ring must lead back to its first field from field {field}."), field=ring[-1])
    if strays := set(ring) ^ {field.id for field in board.of_kind(START, *ACTION_FIELDS)}:
        template = N_("The ring must pass all starts and action fields, and nothing else: see field {field}.")
        raise Fault(template, field=min(strays))
    if not all(map(board.of_kind, (EVOLVE, LAY, MIGRATE))):
        raise Fault(
            N_("Nobody could finish: the ring needs a field to evolve, to lay and to migrate."), mend="kinds"
        )
    return ring
