"""A game's rules in the order that a parent would explain them."""

from typing import NamedTuple

from prehistoric.core.family import FULL_HANDICAP, LENGTH
from prehistoric.core.options import Options
from prehistoric.core.title import Title
from prehistoric.drawing.aids import LITTLE
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.markup import NOTHING
from prehistoric.drawing.words import _


class Section(NamedTuple):
    """A heading of the rules page, with its paragraphs."""

    heading: str
    paragraphs: list[Paragraph]


def sections(title: Title, options: Options) -> dict[str, Section]:
    guide: Guide = title.part("guide", Guide)(options)
    own = guide.paragraphs()
    turn = [each for each in own if not guide.turn or each.rules[0] in guide.turn]
    covered = {rule for paragraph in own for rule in paragraph.rules}
    common = [paragraph for paragraph in _common_rules(title) if covered.isdisjoint(paragraph.rules)]
    return {
        "aim": Section(_("The aim"), [Paragraph((), NOTHING, guide.aim())]),
        "set-up": Section(_("Setting up"), guide.setting_up()),
        "turn": Section(_("On your turn"), turn),
        "special": Section(_("Special cases, and the end"), [each for each in own if each not in turn]),
        "common": Section(_("In every game"), common),
        "family": Section(
            _("If your family wishes"), _family_rules(title, options) if title.has_family_rules else []
        ),
    }


def told(paragraph: Paragraph) -> str:
    return paragraph.text or paragraph.ruling


def _family_rules(title: Title, options: Options) -> list[Paragraph]:
    short = _("A short game has fewer pieces or cards, and takes about half the time or less.")
    amounts = {
        each.aid: amount for each in title.handicaps if (amount := each.amount(FULL_HANDICAP, options))
    }
    aids = ". ".join(_(aid.text, count=amount) for aid, amount in amounts.items())
    little = _(
        "A little player gets help that everyone can see, and the same dice as the others. {aids}.", aids=aids
    )
    last = _(
        "When the last rounds are called, finish the round and play two more. Whoever has come furthest wins."
    )
    return [
        *([Paragraph(("FA-1",), strip("emoji-stopwatch"), "", short)] if LENGTH in title.options else []),
        Paragraph(("FA-2",), strip(LITTLE, *(aid.picture for aid in amounts)), "", little),
        Paragraph(("FA-3",), strip("sunset", "emoji-trophy"), "", last),
    ]


def _common_rules(title: Title) -> list[Paragraph]:
    turns = _("Turns go clockwise. Wait for yours, and play only with what is your own.")
    moving = _("Whoever can move must move, unless a rule above says otherwise. With no move, play goes on.")
    passing = _("Pieces pass over others and over special fields. Only the field where a move ends counts.")
    racing = _("A race ends with its first winner. The others may play on for places.")
    agreeing = _("You can agree to end any game, with no winner.")
    on_a_board = [
        Paragraph(("ALL-4",), strip("dino-green", "footprint", "dino-yellow", "footprint"), passing)
    ]
    medals = strip("emoji-1st-place-medal", "emoji-2nd-place-medal", "emoji-3rd-place-medal")
    ending = (medals, "", f"{racing} {agreeing}") if title.board else (strip("emoji-handshake"), "", agreeing)
    return [
        Paragraph(("ALL-1",), strip("dino-red", "ui-next", "dino-blue", "ui-next", "dino-green"), turns),
        Paragraph(("ALL-3",), strip("dino-yellow", "footprint", "emoji-red-exclamation-mark"), "", moving),
        *(on_a_board if title.board else []),
        Paragraph(("ALL-5",), *ending),
    ]
