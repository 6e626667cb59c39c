"""Positions as the commands take them, in the public notation."""

from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.fault import Fault
from prehistoric.core.position import Position
from prehistoric.core.title import Title


def tidy(value: Any) -> Any:
    """Every name is in lower case, so stray spaces and capitals can go."""
    if isinstance(value, dict):
        return {tidy(key): tidy(item) for key, item in value.items()}
    if isinstance(value, list):
        return [tidy(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def seats_in(title: Title, position: Position) -> list[str]:
    seats = [seat for seat in CLOCKWISE if seat in position and seat in title.colours]
    if not seats:
        raise Fault("The position names no player.")
    return seats


def check_names(game: BoardGame[Any], state: Any, position: Position) -> None:
    """Refuse a position with more in it than the state that was made from it."""
    if strangers := position.keys() - game.position(state).keys():
        raise Fault("The position names “{name}”, which is no part of this game.", name=min(strangers))
