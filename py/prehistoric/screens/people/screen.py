"""`#/person/KEY?back=ADDRESS`: a person's name, face and help. `#/new-person` adds one."""

from prehistoric.core.fault import N_, Fault
from prehistoric.core.names import LONGEST_NAME, tidy_name
from prehistoric.drawing.controls import button, camera_button, switch
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.vocative import usual_vocative
from prehistoric.drawing.words import _, language
from prehistoric.screens.people.faces import DRAWN, Faces, help_switch
from prehistoric.screens.photos import square_photo
from prehistoric.screens.screen import Screen
from prehistoric.storage.people import Person

PHOTO_SIDE = 256  # pixels


class PersonScreen(Screen):
    """The page that adds a person or changes one. However it is left, what was entered is kept."""

    _photo = ""
    """A photo that was just taken, as a data URL."""
    _removed = False

    async def open(self) -> None:
        self.faces = await Faces.load(self.app)
        person = self.app.people.get(self.route.subject) if self.route.subject else Person("", "")
        if person is None:
            raise Fault(N_("This person is not on this device."))
        self._before = person
        self.person = person._replace(face=self.faces.drawn_name(person))
        self._back = "#/" + self.route.query.get("back", "album")

    def title(self) -> str:
        return _("Name, face and help") if self.person.key else _("A new face")

    def render(self) -> Markup:
        person = self.person
        names = (
            _field("name", _("Name"), person.name, autofocus=not person.key),
            _field(
                "vocative",
                _("How to call them, if the app gets it wrong"),
                person.vocative,
                guess=usual_vocative(person.name),
            )
            if language() == "cs"
            else None,
        )
        remove = button("remove", _("Delete"), "ui-bin", look="quiet") if person.key else None
        done = button("done", _("Done"), "ui-check", look="primary", disabled=not person.name)
        return tag(
            "main",
            header(self._back, self.title()),
            tag("div", self.faces.of(person, self._photo), tag("div", names), class_="card who"),
            self._face_switch(),
            help_switch(person.little),
            tag("p", _("Each game helps a little player in its own way, and never touches the dice.")),
            tag("div", remove, done, class_="row last"),
            id="person",
            class_="page person",
        )

    def _face_switch(self) -> Markup:
        chosen = "" if self._photo or self.person.photo else self.person.face
        drawn = (
            button("face", _(name), symbol, value=face, look="round", aria_pressed=face == chosen)
            for face, (symbol, name) in DRAWN.items()
        )
        photo = camera_button("photo", icon("ui-camera"), tag("span", _("Take a photo")))
        return switch(_("Face"), drawn, photo, name="face")

    def on_input(self, field: str, text: str) -> None:
        typed = tidy_name(text)
        self.person = (
            self.person._replace(name=typed) if field == "name" else self.person._replace(vocative=typed)
        )

    def on_face(self, face: str) -> None:
        self.person, self._photo = self.person._replace(face=face, photo=""), ""

    def on_viewfinder(self, name: str) -> None:
        self.app.open_viewfinder(
            name, _("Come close, so that the face fills the middle. It stays on this device.")
        )

    async def on_file(self, _name: str, _filename: str, content: bytes) -> None:
        self._photo = await square_photo(self.app.device, content, PHOTO_SIDE)

    def on_little(self, level: str) -> None:
        self.person = self.person._replace(little=int(level))

    def on_done(self) -> None:
        """A new person is named to the page that asked for one."""
        person = self.person
        query = "" if person.key else f"?person={self.app.people.new_key(person.name)}"
        self.app.go(self._back + query, replace=True)

    async def close(self) -> None:
        app, person = self.app, self.person._replace(name=self.person.name or self._before.name)
        if self._removed or not person.name:
            return
        photo = await app.pictures.add(self._photo) if self._photo else person.photo
        await app.people.keep(person._replace(key=person.key or app.people.new_key(person.name), photo=photo))
        if photo != self._before.photo:
            await app.pictures.sweep()

    async def on_remove(self) -> None:
        if not self._removed:
            self._removed = True
            bring_back = await self.app.people.remove(self.person.key, self.app.store)
            self.app.offer_undo(_("The face and its album are deleted."), bring_back)
            self.app.go("#/album", replace=True)


def _field(name: str, label: str, value: str, *, autofocus: bool = False, guess: str = "") -> Markup:
    field = tag(
        "input",
        type="text",
        id=name,
        name=name,
        value=value,
        placeholder=guess or None,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        autofocus=autofocus,
    )
    return tag("label", tag("span", label, class_="switch-label"), field, class_="switch")
