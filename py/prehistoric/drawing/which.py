"""Which of a player's like pieces is meant, in words that work on cardboard."""

from typing import NamedTuple

from prehistoric.drawing.words import _, pgettext


class Which(NamedTuple):
    """The words that tell a piece from its like, long and short."""

    in_full: str
    on_a_button: str


def in_line(index: int, count: int) -> Which:
    """One of up to four, counted from the front."""
    if index == 0:
        return Which(_("the front piece"), pgettext("piece", "front"))
    if index == count - 1:
        return Which(_("the rear piece"), pgettext("piece", "rear"))
    if count == 3:
        return Which(_("the middle piece"), pgettext("piece", "middle"))
    if index == 1:
        return Which(_("the second piece from the front"), pgettext("piece", "second"))
    return Which(_("the third piece from the front"), pgettext("piece", "third"))
