"""What is remembered of the family's box: for each picture a photo's hash and a name, and the deck in use."""

from prehistoric.core.deckfile import Deck, read_deck
from prehistoric.core.fault import Fault
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.drawing.own_cards import own_card_symbol, use_own_cards
from prehistoric.drawing.tiles import PICTURES, use_own_environments
from prehistoric.screens.screen import App

TOPIC, DECK = "box", "deck"


def recall_box(app: App) -> dict[str, str]:
    box = app.settings.recall(TOPIC)
    return {key: text for key, text in box.items() if isinstance(text, str)} if isinstance(box, dict) else {}


async def keep_in_box(app: App, key: str, value: str) -> None:
    await app.settings.remember(TOPIC, recall_box(app) | {key: value})
    await show_box(app)


async def show_box(app: App) -> None:
    """Put the photos in place of our pictures, wherever those are drawn or named."""
    box, photos = recall_box(app), {}
    for number in ENVIRONMENTS:
        name = box.get(f"photo-{number}")
        if name and (photo := await app.pictures.get(name)) and is_embedded_picture(photo):
            photos[number] = photo
    use_own_environments(photos.keys(), {number: box.get(f"name-{number}", "") for number in PICTURES})
    cards = (await _deck(app, box.get(DECK))).pictures
    use_own_cards([card.turns for card in cards])
    app.device.replace_pictures(
        {f"environment-{number}": photo for number, photo in photos.items()}
        | {own_card_symbol(number): card.photo for number, card in enumerate(cards, 1)}
    )


async def _deck(app: App, key: str | None) -> Deck:
    """One that is gone or damaged leaves our own pictures in play."""
    try:
        return read_deck((await app.decks.open(key)).value) if key else Deck()
    except Fault:
        return Deck()
