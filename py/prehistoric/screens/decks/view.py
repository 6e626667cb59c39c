"""The list of decks, one deck, and the correcting of pairs."""

from collections.abc import Mapping

from prehistoric.core.deckfile import FEWEST_PICTURES, Deck, DeckPicture
from prehistoric.core.names import LONGEST_NAME
from prehistoric.drawing.controls import button, camera_button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Attribute, Content, Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.decks.pairing import Pairing

ALL_CARDS, ONE_PICTURE = "cards", "picture"
OUR_COVER = ("dino-hunter", "dino-blue", "volcano", "dino-green")


def page(back: str, title: str, *content: Content) -> Markup:
    return tag("main", header(back, title), content, class_="page decks")


def photo(picture: DeckPicture, label: str = "") -> Markup:
    return tag("img", src=picture.photo, alt=label, class_=f"card-photo turns-{picture.turns}")


def _count(pairs: int) -> str:
    return ngettext("{count} pair", "{count} pairs", pairs)


def library(title: str, decks: Mapping[str, Deck | None], in_use: str, back: str, done: str) -> Markup:
    cover = tag("span", map(icon, OUR_COVER), class_="deck-cover")
    ours = tag("li", button("use", _("The app's cards"), cover, look="deck", aria_pressed=not in_use))
    return page(
        done,
        title,
        tag(
            "p", _("Play on the screen with the cards from your box, or with photos of your family and toys.")
        ),
        tag(
            "ul",
            ours,
            (_listed(key, deck, key == in_use, back) for key, deck in decks.items()),
            class_="gallery",
        ),
        tag(
            "div",
            button("new", _("A new deck"), "ui-plus", look="primary"),
            link(done, _("Done"), "ui-check", id="done"),
            class_="row",
        ),
    )


def _listed(key: str, deck: Deck | None, in_use: bool, back: str) -> Markup:
    name = (deck and deck.name) or _count(len(deck.pictures) if deck else 0)
    delete = button("delete", _("Delete: {deck}", deck=name), "ui-bin", value=key, look="round quiet")
    if deck is None:
        return tag("li", tag("p", _("This deck is damaged, or from a newer version.")), delete)
    cover = tag("span", map(photo, deck.pictures[:4]), class_="deck-cover")
    too_few = len(deck.pictures) < FEWEST_PICTURES
    use = button("use", name, cover, value=key, look="deck", aria_pressed=in_use, disabled=too_few)
    change = link(
        f"#/deck/{key}?back={back}", _("Change: {deck}", deck=name), "ui-pencil", look="round quiet"
    )
    return tag("li", use, tag("div", change, delete, class_="row"))


def deck(shown: Deck) -> Markup:
    def way(name: str, symbol: str, title: str, text: str) -> Markup:
        return camera_button(name, icon(symbol), tag("b", title), tag("span", text), look="deck-way")

    ways = (
        way(
            ALL_CARDS,
            "pexeso-back",
            _("Photograph all the cards"),
            _("The app cuts them out and pairs them."),
        ),
        way(ONE_PICTURE, "ui-camera", _("Add one picture"), _("Grandma, the cat or a favourite toy.")),
    )
    if not shown.pictures:
        return tag("div", ways, class_="deck-ways")
    too_few = len(shown.pictures) < FEWEST_PICTURES
    name = tag("input", type="text", id="name", name="name", value=shown.name, maxlength=LONGEST_NAME)
    return join(
        tag("div", ways, class_="deck-ways"),
        tag("h2", _count(len(shown.pictures))),
        tag("ul", (_picture(n, each) for n, each in enumerate(shown.pictures)), class_="deck-pictures"),
        tag("label", tag("span", _("The deck's name")), name, class_="row"),
        tag("p", _("A game needs at least two pictures.")) if too_few else None,
        tag(
            "div",
            button("play", _("Play with these cards"), "ui-check", look="primary", disabled=too_few),
            class_="row deck-done",
        ),
    )


def _picture(index: int, picture: DeckPicture) -> Markup:
    value, number = str(index), index + 1
    rotate = button(
        "rotate", _("Turn picture {number}", number=number), "ui-turn", value=value, look="round quiet"
    )
    remove = button(
        "remove", _("Remove picture {number}", number=number), "ui-bin", value=value, look="round quiet"
    )
    return tag("li", photo(picture, _("picture {number}", number=number)), tag("div", rotate, remove))


def pairing(found: Pairing) -> Markup:
    def card(number: int) -> Markup:
        return photo(DeckPicture(found.photos[number]), _("Card {number}", number=number + 1))

    def single(number: int) -> Markup:
        tap: dict[str, Attribute] = {
            "data_command": "single",
            "data_value": str(number),
            "aria_pressed": number == found.held,
        }
        drop = _("Leave out card {number}", number=number + 1)
        return tag(
            "li",
            tag("button", card(number), type="button", id=f"single-{number}", class_="button", **tap),
            button("drop", drop, "ui-bin", value=str(number), look="round quiet"),
        )

    def pair(one: int, other: int) -> Markup:
        part = _("Cards {one} and {other} are not a pair", one=one + 1, other=other + 1)
        return tag(
            "li", card(one), card(other), button("part", part, "ui-close", value=str(one), look="round quiet")
        )

    advice = _(
        "Tap two that belong together, and leave out what is no card. Any other becomes a pair by itself."
    )
    return join(
        tag(
            "div",
            (tag("p", icon("ui-warning"), each, class_="flaw") for each in found.remarks()),
            role="status",
        ),
        join(tag("p", advice), tag("ul", map(single, found.singles), class_="deck-pictures"))
        if found.singles
        else None,
        join(
            tag("h2", _count(len(found.pairs))),
            tag("ul", (pair(*each) for each in found.pairs), class_="deck-pairs"),
        )
        if found.pairs
        else None,
        tag(
            "div",
            button("keep", _("Keep these cards"), "ui-check", look="primary", disabled=not found.kept),
            button("discard", _("Throw this photo away"), "ui-bin"),
            class_="row deck-done",
        ),
    )
