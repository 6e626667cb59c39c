"""Which of a player's like pieces is meant, in words that work on cardboard."""

from typing import NamedTuple

from prehistoric.drawing.words import _, pgettext


class Which(NamedTuple):
    """The words that tell a piece from its like: long, short, and as its owner asks for it to be moved."""

    in_full: str
    on_a_button: str
    mine: str


def in_line(index: int, count: int) -> Which:
    """One of up to four, counted from the front."""
    if index == 0:
        return Which(_("the front piece"), pgettext("piece", "front"), _("my front piece"))
    if index == count - 1:
        return Which(_("the rear piece"), pgettext("piece", "rear"), _("my rear piece"))
    if count == 3:
        return Which(_("the middle piece"), pgettext("piece", "middle"), _("my middle piece"))
    if index == 1:
        return Which(_("the second piece from the front"), pgettext("piece", "second"), _("my second piece"))
    return Which(_("the third piece from the front"), pgettext("piece", "third"), _("my third piece"))
