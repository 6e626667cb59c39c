"""`#/pictures?back=ADDRESS`: photographing and naming the seven pictures of the family's box."""

from prehistoric.core.names import LONGEST_NAME, tidy_name
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.drawing.controls import button, camera_button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.tiles import environment_name
from prehistoric.drawing.words import _
from prehistoric.screens.photos import square_photo
from prehistoric.screens.pictures.box import keep_in_box, recall_box
from prehistoric.screens.screen import Screen

SIDE = 320  # pixels


class PicturesScreen(Screen):
    """The screen on which the box's seven pictures are photographed and named."""

    def title(self) -> str:
        return _("Our box's pictures")

    def render(self) -> Markup:
        back = "#/" + self.route.query.get("back", "")
        advice = _(
            "Photograph each of the seven pictures close up, so that it fills the middle of the photo."
        )
        return tag(
            "main",
            header(back, self.title()),
            tag("p", advice, " ", _("They then stand on the tiles and cards in Evolution and Dominoes.")),
            tag("ul", map(self._picture, ENVIRONMENTS), class_="gallery box-pictures"),
            link(back, _("Done"), "ui-check", look="primary", id="done"),
            class_="page",
        )

    def _picture(self, number: int) -> Markup:
        box, label = recall_box(self.app), _("Photograph picture {number}", number=number)
        art = icon(f"environment-{number}", "picture"), icon("ui-camera"), tag("span", label, class_="unseen")
        name = tag(
            "input",
            type="text",
            id=f"name-{number}",
            name=f"name-{number}",
            value=box.get(f"name-{number}", ""),
            placeholder=environment_name(number),
            maxlength=LONGEST_NAME,
            aria_label=_("A name for picture {number}", number=number),
        )
        forget = button(
            "forget",
            _("Use the app's picture {number}", number=number),
            "ui-bin",
            value=str(number),
            look="round quiet",
            disabled=not box.get(f"photo-{number}"),
        )
        return tag("li", camera_button(f"photo-{number}", art), tag("div", name, forget), class_="card")

    def on_viewfinder(self, name: str) -> None:
        self.app.open_viewfinder(name, _("Come close, so that the picture fills the middle."))

    async def on_file(self, name: str, _filename: str, content: bytes) -> None:
        photo = await square_photo(self.app.device, content, SIDE)
        await keep_in_box(self.app, name, await self.app.pictures.add(photo))
        await self.app.pictures.sweep()

    async def on_input(self, name: str, text: str) -> None:
        await keep_in_box(self.app, name, tidy_name(text))

    async def on_forget(self, number: str) -> None:
        if await self.app.confirm(
            _("Delete this photo?"), _("Delete"), icon(f"environment-{number}", "mascot")
        ):
            await keep_in_box(self.app, f"photo-{number}", "")
            await self.app.pictures.sweep()
