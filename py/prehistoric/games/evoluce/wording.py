"""The words and pictures that the board and the helper share: fields, cards, and the offer of a draw."""

from prehistoric.core.events import Event
from prehistoric.core.step import END
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.moment import Choice, Cue
from prehistoric.drawing.pictures import icon, inset, picture
from prehistoric.drawing.words import _, pgettext
from prehistoric.games.evoluce.appearance import Appearance, card_back
from prehistoric.games.evoluce.board_tables import ERODE, EVOLVE, LAY, MIGRATE, START, SWAP
from prehistoric.games.evoluce.cards import CARD
from prehistoric.games.evoluce.events import CardCorrected, Drew, Returned

FIELD_PAINTS = {EVOLVE: "#dcc8fa", LAY: "#fffaf0", ERODE: "#ffc9a3", MIGRATE: "#c4efd2", SWAP: "#c4e6fb"}
CARD_VERBS = (EVOLVE, CARD)
CARD_CUES: dict[type[Event], Cue] = {Drew: Cue(1.7, "flip", spoken=True), Returned: Cue(0.8, "flip")}


def field_name(kind: str) -> str:
    names = {
        START: pgettext("Evoluce field", "Start"),
        EVOLVE: pgettext("Evoluce field", "Evolution"),
        LAY: pgettext("Evoluce field", "Lay a tile"),
        ERODE: pgettext("Evoluce field", "Erosion"),
        MIGRATE: pgettext("Evoluce field", "Migration"),
        SWAP: pgettext("Evoluce field", "Swap"),
    }
    return names[kind]


def to_field(kind: str) -> str:
    """Where the pawn's move ends, in the lesson's words."""
    ends = {
        START: _("to a start"),
        EVOLVE: _("to an evolution field"),
        LAY: _("to a tile field"),
        ERODE: _("to an erosion field"),
        MIGRATE: _("to a migration field"),
        SWAP: _("to a swap field"),
    }
    return ends[kind]


def field_symbol(kind: str) -> str:
    return "ui-flag" if kind == START else f"evoluce-{kind}"


def card_label(appearance: Appearance, action: str) -> str:
    verb, *card = action.split()
    if not card:
        return _("draw a card")
    name = appearance.name(int(card[0]))
    return name if verb == CARD else _("put back: {card}", card=name)


def card_picture(appearance: Appearance, action: str) -> Markup:
    verb, *card = action.split()
    if not card:
        return inset(card_back((50, 50), 72))
    face = appearance.card(int(card[0]), (50, 50), 72)
    return inset(face if verb == CARD else join(face, picture("evoluce-return", (76, 76), 46)))


def ask_to_evolve(name: str, *, full: bool) -> str:
    if full:
        return _("{name}, put a card back and draw another?", name=name)
    return _("{name}, draw a card!", name=name)


def ask_for_card(name: str) -> str:
    return _("{name}, which card did you draw?", name=name)


def tell_of_cards(appearance: Appearance, event: Event, name: str) -> str:
    if not isinstance(event, Returned | Drew | CardCorrected):
        return ""
    facts = {"name": name, "picture": appearance.with_picture(event.card)}
    match event:
        case Returned():
            return _("{name}, you put back the card with {picture}.", **facts)
        case Drew(kept=True):
            return _("{name}, you have a new card with {picture}!", **facts)
        case Drew():
            return _("{name}, you already have the card with {picture}, so this one goes back.", **facts)
        case CardCorrected(held=True):
            return _("{name}, you now have the card with {picture}.", **facts)
    return _("{name}, you no longer have the card with {picture}.", **facts)


def draw_choice() -> Choice:
    """EV-12."""
    return Choice(END, _("Call it a draw"), icon("emoji-handshake"))


def draw_button() -> Markup:
    return button("enter", draw_choice().label, "emoji-handshake", value=END)
