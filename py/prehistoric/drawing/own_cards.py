"""The pictures of the family's own deck, which stand in for the first few of ours while it is in use."""

from collections.abc import Sequence

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import picture

_turns: list[int] = []


def use_own_cards(turns: Sequence[int]) -> None:
    """There is one picture for each of these quarter turns."""
    _turns[:] = turns


def own_card_count() -> int:
    return len(_turns)


def own_card_symbol(number: int) -> str:
    return f"own-card-{number}"


def own_card(number: int, at: Point, size: float) -> Markup:
    turned = f"rotate({90 * _turns[number - 1]} {at[0]:.1f} {at[1]:.1f})"
    return tag("g", picture(own_card_symbol(number), at, size), transform=turned)
