"""`#/pictures?back=ADDRESS`: photographing and naming the seven pictures of the family's box."""

from prehistoric.core.device import Crop
from prehistoric.core.names import LONGEST_NAME, tidy_name
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.drawing.controls import button, camera_button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.tiles import environment_name
from prehistoric.drawing.words import _
from prehistoric.screens.pictures.box import TOPIC, recall_box, show_box
from prehistoric.screens.screen import Screen

SIDE = 320  # pixels


class PicturesScreen(Screen):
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
        device = self.app.device
        whole = await device.redraw_photo(content, longest=SIDE)
        side = min(whole.width, whole.height)
        width, height = side / whole.width, side / whole.height
        photo = await device.redraw_photo(
            content, Crop((1 - width) / 2, (1 - height) / 2, width, height), SIDE
        )
        await self._keep(name, await self.app.pictures.add(photo.picture))
        await self.app.pictures.sweep()

    async def on_input(self, name: str, text: str) -> None:
        await self._keep(name, tidy_name(text))

    async def on_forget(self, number: str) -> None:
        if await self.app.confirm(
            _("Delete this photo?"), _("Delete"), icon(f"environment-{number}", "mascot")
        ):
            await self._keep(f"photo-{number}", "")
            await self.app.pictures.sweep()

    async def _keep(self, key: str, value: str) -> None:
        await self.app.settings.remember(TOPIC, recall_box(self.app) | {key: value})
        await show_box(self.app)
