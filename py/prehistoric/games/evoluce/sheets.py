"""Beside a printed box: putting the cards right, and making the environments look like the box's own."""

from typing import Any

from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.tiles import PICTURES, box_is_photographed, environment_name
from prehistoric.drawing.words import _
from prehistoric.games.evoluce.appearance import Appearance
from prehistoric.games.evoluce.cards import CARD, HOLD, Cards, bank


def cards(narrator: Narrator[Any, Any], appearance: Appearance, hands: Cards) -> Markup:
    def toggle(seat: str, card: int, held: bool) -> Markup:
        value, art = f"{HOLD} {seat} {card}", appearance.card_icon(card)
        return button("enter", appearance.name(card), art, value=value, look="round", aria_pressed=held)

    rows = (
        switch(
            narrator.name(seat),
            (toggle(seat, card, card in hand) for card in ENVIRONMENTS),
            name=f"cards-{seat}",
        )
        for seat, hand in zip(narrator.game.seats, hands, strict=True)
    )
    return tag("section", tag("h3", _("Cards")), rows, class_="evoluce-sheet")


def impossible_cards(appearance: Appearance, hands: Cards, command: str) -> Markup:
    """Cards that cannot have been drawn can still be tapped, and are then questioned."""
    buttons = [
        button(
            command,
            appearance.name(card),
            appearance.card_icon(card),
            value=f"{CARD} {card}",
            look="round evoluce-laid",
        )
        for card in ENVIRONMENTS
        if card not in bank(hands)
    ]
    return tag("div", buttons, class_="row evoluce-doubts") if buttons else NOTHING


def environments(appearance: Appearance) -> Markup:
    if box_is_photographed():
        return NOTHING
    summary = tag("summary", icon("ui-pencil"), _("Make the environments match your box"))
    rows = (_environment(appearance, each) for each in ENVIRONMENTS)
    return tag("details", summary, rows, id="environments", class_="evoluce-sheet")


def _environment(appearance: Appearance, environment: int) -> Markup:
    """A picture that another environment has is not offered, so no two ever look alike."""
    usual, own = environment_name(environment), appearance.pictures[environment - 1]
    name = tag(
        "input",
        type="text",
        id=f"name-{environment}",
        name=f"box:name-{own}",
        value=appearance.names[environment - 1],
        placeholder=usual,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=_("Your name for: {environment}", environment=usual),
    )
    pictures = (
        button(
            "remember",
            _("Picture {number}", number=number),
            f"environment-{number}",
            value=f"picture-{environment}={number}",
            look="round",
            aria_pressed=number == own,
        )
        for number in PICTURES
        if number == own or number not in appearance.pictures
    )
    return tag("div", name, pictures, class_="row", role="group", aria_label=appearance.name(environment))
