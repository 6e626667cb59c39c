"""A tournament's results as CSV for a Czech Excel: UTF-8 with its mark, semicolons and CRLF."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from prehistoric.core.chance import FACES
from prehistoric.core.match import Match
from prehistoric.drawing.seats import seats_shown_as, shown
from prehistoric.drawing.words import _, colour_name, default_name
from prehistoric.screens.tally.throws import count_faces, throws_in

Row: TypeAlias = Sequence[str | int]

# What a spreadsheet would take for a formula, or, like "1/4", for a date.
_MISREAD = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|\d+(\s*[./:-]\s*\d+)+\.?$")


def write_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _MISREAD.match(cell) else cell


def placings(games: Iterable[tuple[int, Match]]) -> Iterator[Row]:
    """A row for each player of each game. A place that is not decided is left empty."""
    faces = (_("Face {number}", number=face) for face in FACES)
    yield (_("Game"), _("Table"), _("Player"), _("Colour"), _("Place"), _("Throws"), *faces)
    for number, match in games:
        counts, outcome = count_faces(match), match.step.outcome
        for seat, place in standings(outcome.places if outcome else (), match.setup.seats).items():
            thrown = sum(counts[seat].values(), Counter[int]())
            yield (number, *_who(match, seat), place or "", thrown.total(), *(thrown[face] for face in FACES))


def throws(games: Iterable[tuple[int, Match]]) -> Iterator[Row]:
    yield (_("Game"), _("Table"), _("Player"), _("Colour"), _("Throw number"), _("Thrown"))
    for number, match in games:
        for order, throw in enumerate(throws_in(match), 1):
            yield (number, *_who(match, throw.seat), order, *throw.faces)


def standings(placed: Sequence[str], seats: Iterable[str]) -> dict[str, int | None]:
    """Every seat with its place: the placed first, and then the rest with None."""
    places = {seat: place for place, seat in enumerate(placed, 1)}
    return {seat: places.get(seat) for seat in (*places, *seats)}


def _who(match: Match, seat: str) -> Row:
    setup = match.setup
    with seats_shown_as(setup.shown_as):
        return setup.table_name, setup.player(seat).name or default_name(seat), colour_name(shown(seat))
