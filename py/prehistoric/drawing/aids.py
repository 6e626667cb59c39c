"""A little player's help, in pictures and words."""

from prehistoric.core.options import Options
from prehistoric.core.setup import Setup
from prehistoric.core.title import Title
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _

LITTLE = "emoji-teddy-bear"


def aids_in_words(setup: Setup, seat: str) -> list[str]:
    return [_(aid.text, count=amount) for aid, amount in setup.help_for(seat).items()]


def aid_pictures(setup: Setup, seat: str) -> Markup:
    pictures = [icon(aid.picture) for aid in setup.help_for(seat)]
    label = "; ".join(aids_in_words(setup, seat))
    return (
        tag("span", pictures, class_="aids", role="img", aria_label=label, title=label)
        if pictures
        else NOTHING
    )


def aids_at(title: Title, options: Options, level: int) -> Markup:
    """What a level of help gives in this game."""
    lines = [
        tag("li", icon(aid.picture), _(aid.text, count=n)) for aid, n in title.aids(level, options).items()
    ]
    return tag("ul", lines, class_="aid-list") if lines else NOTHING


def aid_list(setup: Setup, names: dict[str, str]) -> Markup:
    """Open to everyone at the table. Helper sees no moves, so there a grown-up offers the best ones."""
    lines = [
        tag(
            "li",
            tag("b", icon(f"dino-{seat}"), tag("bdi", name)),
            ((" ", tag("span", icon(aid.picture), _(aid.text, count=n))) for aid, n in aids.items()),
        )
        for seat, name in names.items()
        if (aids := setup.help_for(seat))
    ]
    unseen = setup.title.uses_helper(setup.mode, setup.options) and any(
        aid.needs_position for seat in names for aid in setup.help_for(seat)
    )
    note = tag("li", _("Helper cannot see the table, so a grown-up points them out.")) if unseen else None
    return (
        tag("ul", lines, note, class_="aid-list", aria_label=_("Help for little players"))
        if lines
        else NOTHING
    )
