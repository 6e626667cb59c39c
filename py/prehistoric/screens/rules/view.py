"""The rules page: a picture story for each rule, with our own rulings marked."""

from prehistoric.core.options import Option, Options
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import NOTHING, Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.menu.view import cover


def rules_page(title: Title, options: Options, asked: str, back: str) -> Markup:
    """The rule that was `asked` for comes first, so that nobody has to look for it."""
    guide: Guide = title.part("guide", Guide)(options)
    own = guide.paragraphs()
    covered = {rule for paragraph in own for rule in paragraph.rules}
    common = [paragraph for paragraph in _common_rules(title) if covered.isdisjoint(paragraph.rules)]
    answers = [paragraph for paragraph in own + common if asked in paragraph.rules]
    return tag(
        "main",
        header(back, _(title.name), button("print", _("Print"), "ui-print", look="round")),
        _section(_("The rule in question"), answers, asked, "answer"),
        tag(
            "div",
            cover(title),
            tag("div", tag("p", guide.aim()), _chosen(title, options)),
            class_="card aim",
        ),
        _section(_("How it is played"), own, asked),
        _section(_("In every game"), common, asked),
        tag(
            "p",
            _("† marks what we decided ourselves, where the rulebook is silent or unclear."),
            class_="aside",
        ),
        id="rules",
        class_="page rules",
    )


def ruling(text: str) -> Markup:
    return tag("p", tag("b", "† ", _("Our ruling:")), " ", text, class_="ruling") if text else NOTHING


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


def _section(heading: str, paragraphs: list[Paragraph], asked: str, look: str | None = None) -> Markup:
    if not paragraphs:
        return NOTHING
    cards = (_card(paragraph, asked in paragraph.rules) for paragraph in paragraphs)
    return tag("section", tag("h2", heading), tag("ul", cards), class_=look)


def _card(paragraph: Paragraph, asked: bool) -> Markup:
    return tag(
        "li",
        tag("div", paragraph.picture, class_="story"),
        tag("p", paragraph.text) if paragraph.text else None,
        ruling(paragraph.ruling),
        tag("small", ", ".join(paragraph.rules)),
        class_=classes("card", "rule", asked=asked),
    )


def _chosen(title: Title, options: Options) -> Markup:
    chips = [_chip(option, options) for option in title.options if _worth_showing(option, options)]
    return tag("ul", chips, class_="chosen row", aria_label=_("The chosen options")) if chips else NOTHING


def _worth_showing(option: Option, options: Options) -> bool:
    """A house rule that is off is no rule."""
    left_off = options[option.name] is False and option.default is False
    return not left_off and any(option.matters(mode, options) for mode in option.modes)


def _chip(option: Option, options: Options) -> Markup:
    value = options[option.name]
    words, symbol = option.values[value], option.pictures.get(value, "ui-check")
    return tag(
        "li",
        icon(symbol),
        tag("span", tag("small", _(option.label)), " ", tag("b", _(words) if words else str(value))),
    )
