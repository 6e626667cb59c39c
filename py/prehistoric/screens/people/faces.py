"""People's faces, and the words for how much help they get."""

import zlib
from collections.abc import Mapping

from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.fault import N_
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.drawing.aids import LITTLE
from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.screen import App
from prehistoric.storage.people import Person

ANIMALS = {
    "fox": ("emoji-fox", N_("Fox")),
    "panda": ("emoji-panda", N_("Panda")),
    "lion": ("emoji-lion", N_("Lion")),
    "rabbit": ("emoji-rabbit-face", N_("Rabbit")),
    "cat": ("emoji-cat-face", N_("Cat")),
    "dog": ("emoji-dog-face", N_("Dog")),
}
DRAWN = {
    "girl": ("emoji-girl", N_("Girl")),
    "boy": ("emoji-boy", N_("Boy")),
    "woman": ("emoji-woman", N_("Woman")),
    "man": ("emoji-man", N_("Man")),
    "grandmother": ("emoji-old-woman", N_("Grandmother")),
    "grandfather": ("emoji-old-man", N_("Grandfather")),
    **ANIMALS,
}
GUEST = "emoji-waving-hand"


class Faces:
    """Everyone on this device with their face, ready to be drawn."""

    def __init__(self, people: list[Person], photos: Mapping[str, str]) -> None:
        self.people, self._photos = people, photos
        self._drawn = {person.key: person.face for person in people if person.face in DRAWN}
        for person in people:
            if person.key not in self._drawn:  # Names from an earlier release have no face yet.
                self._drawn[person.key] = self.unused(zlib.crc32(person.key.encode()))

    @classmethod
    async def load(cls, app: App) -> "Faces":
        people = app.people.all()
        photos = {each.photo: await app.pictures.get(each.photo) or "" for each in people if each.photo}
        return cls(people, {name: photo for name, photo in photos.items() if is_embedded_picture(photo)})

    def unused(self, start: int = 0) -> str:
        """An animal that nobody has, while there is one."""
        animals = [*ANIMALS] * 2
        order = animals[start % len(ANIMALS) :]
        return next((animal for animal in order if animal not in self._drawn.values()), order[0])

    def drawn_name(self, person: Person) -> str:
        return person.face if person.face in DRAWN else self._drawn.get(person.key) or self.unused()

    def of(self, person: Person, photo: str = "") -> Markup:
        """`photo` is one that is not stored yet."""
        if photo := photo or self._photos.get(person.photo, ""):
            return tag("img", src=photo, alt="", class_="portrait")
        return icon(DRAWN[self.drawn_name(person)][0], "portrait")


def teddies(little: int) -> Markup:
    """One bear for some help, and two for full help."""
    return join([icon(LITTLE)] * little)


def help_name(little: int) -> str:
    return {NO_HANDICAP: _("No help"), SMALL_HANDICAP: _("Some help"), FULL_HANDICAP: _("Full help")}[little]


def help_switch(chosen: int) -> Markup:
    buttons = (
        button("little", help_name(level), teddies(level), value=str(level), aria_pressed=level == chosen)
        for level in (NO_HANDICAP, SMALL_HANDICAP, FULL_HANDICAP)
    )
    return switch(_("Help for a little player"), buttons, name="little")
