"""The set-up for playing again."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from prehistoric.core.board import Board
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.setup import Setup


def rematch_of(match: Match, board: Board | None, table_names: Collection[str]) -> Setup:
    """The same table again, with the start passed on or thrown for anew."""
    setup, seats = match.setup, match.setup.seats
    first = seats[(seats.index(setup.first) + 1) % len(seats)] if setup.first else None
    name = setup.table_name and _numbered(setup.table_name, table_names)
    again = replace(setup, first=first, board=board or setup.board, table_name=name)
    if isinstance(match.game, Helper):
        return again.as_helper()
    if match.game.setup.mode == setup.mode:
        return again
    seating = match.game.setup.seating  # Referee has taken over, so its board says who sits where.
    players = sorted(setup.players, key=lambda player: seating.index(player.colour))
    return replace(again, mode="referee", seating=seating, players=tuple(players))


def _numbered(table_name: str, taken: Collection[str]) -> str:
    """The first of "Final (2)", "Final (3)" and so on that is free."""
    stem = re.sub(r" \(\d{1,3}\)$", "", table_name)
    endings = (f" ({number})" for number in count(2))
    names = (stem[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
