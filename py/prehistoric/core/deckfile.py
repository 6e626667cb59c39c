"""A family's own deck of memory cards, and its stored form."""

from typing import Any, NamedTuple

from prehistoric.core.fault import N_, Fault
from prehistoric.core.names import tidy_name
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.core.reader import Reader

FORMAT, VERSION = "prehistoric-deck", 1
FEWEST_PICTURES, MOST_PICTURES = 2, 36
_DAMAGED = N_("The deck is damaged: “{part}” is missing or wrong.")
_TOO_NEW = N_("This deck is from a newer version of Prehistoric. Update the app to open it.")


class DeckPicture(NamedTuple):
    """The picture on one pair: a data URL, and by how many quarters it is turned clockwise."""

    photo: str
    turns: int = 0


class Deck(NamedTuple):
    """A deck with one picture for each pair."""

    name: str = ""
    pictures: tuple[DeckPicture, ...] = ()

    def with_more(self, photos: list[str]) -> "Deck":
        """A photo that the deck has already would make two pairs alike, so it is left out."""
        known = {picture.photo for picture in self.pictures}
        pictures = (
            *self.pictures,
            *(DeckPicture(each) for each in dict.fromkeys(photos) if each not in known),
        )
        if len(pictures) > MOST_PICTURES:
            template = N_(
                "That would make {count} pairs, and a deck holds {most} at most. Remove some first."
            )
            raise Fault(template, count=len(pictures), most=MOST_PICTURES)
        return self._replace(pictures=pictures)


def write_deck(deck: Deck) -> dict[str, Any]:
    pictures = [picture._asdict() for picture in deck.pictures]
    return {"format": FORMAT, "version": VERSION, "name": deck.name, "pictures": pictures}


def read_deck(data: object) -> Deck:
    file = Reader(data, _DAMAGED)
    file.version(VERSION, _TOO_NEW)
    listed, pictures = file.get("pictures", list), []
    for entry in listed[:MOST_PICTURES]:
        match entry:
            case {"photo": str(photo), "turns": int(turns)} if is_embedded_picture(photo):
                pictures.append(DeckPicture(photo, turns % 4))
    if len(pictures) != len(listed):
        raise file.fault("pictures")
    return Deck(tidy_name(file.text("name")), tuple(pictures))
