"""The rules page: a picture story for each rule, with our own rulings marked."""

from prehistoric.core.options import Option, Options
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.guide import Paragraph
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import NOTHING, Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.menu.view import cover
from prehistoric.screens.rules.sections import Section, sections, told


def rules_page(title: Title, options: Options, asked: str, back: str, reading: str) -> Markup:
    """The rule that was `asked` for comes first, so that nobody has to look for it."""
    parts = sections(title, options)
    answers = [each for part in parts.values() for each in part.paragraphs if asked in each.rules]
    aim, (_start, _route, game) = parts.pop("aim"), back.partition("#/game/")
    lesson = f"#/lesson/{title.id}" + (f"?game={game}" if game else "")
    tools = (
        link(lesson, _("Learn it by playing"), "emoji-graduation-cap", look="primary")
        if title.has_part("lesson")
        else None,
        _read_button("aim", aim, reading),
    )
    return tag(
        "main",
        header(back, _(title.name), button("print", _("Print"), "ui-print", look="round")),
        _section(Section(_("The rule in question"), answers), asked, look="answer"),
        tag(
            "div",
            cover(title),
            tag(
                "div",
                tag("p", aim.paragraphs[0].text),
                _chosen(title, options),
                tag("div", tools, class_="row"),
            ),
            class_="card aim",
        ),
        (_section(part, asked, _read_button(key, part, reading)) for key, part in parts.items()),
        id="rules",
        class_="page rules",
    )


def ruling(text: str) -> Markup:
    return tag("p", tag("b", "† ", _("Our ruling:")), " ", text, class_="ruling") if text else NOTHING


def _read_button(key: str, section: Section, reading: str) -> Markup:
    label = _("Read aloud: {section}", section=section.heading)
    return button("read", label, "ui-speech", value=key, look="round", aria_pressed=key == reading)


def _section(section: Section, asked: str, tool: Markup = NOTHING, look: str | None = None) -> Markup:
    if not section.paragraphs:
        return NOTHING
    cards = (_card(paragraph, asked in paragraph.rules) for paragraph in section.paragraphs)
    return tag(
        "section", tag("div", tag("h2", section.heading), tool, class_="row"), tag("ul", cards), class_=look
    )


def _card(paragraph: Paragraph, asked: bool) -> Markup:
    """Rule numbers and rulings fold away. A rule that is wholly ours stands in the open."""
    ours = (
        paragraph.ruling if paragraph.text else _("The rulebook does not say, so we decided this ourselves.")
    )
    small_print = tag("summary", _("Small print")), ruling(ours), tag("small", ", ".join(paragraph.rules))
    return tag(
        "li",
        tag("div", paragraph.picture, class_="story"),
        tag("p", told(paragraph)),
        tag("details", small_print, open=asked) if paragraph.rules else None,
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
