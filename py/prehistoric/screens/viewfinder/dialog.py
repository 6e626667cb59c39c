"""The viewfinder that takes every photo in the app, above whichever screen is open."""

from collections.abc import Callable

from prehistoric.core.device import Camera, NoCameraError
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.words import _
from prehistoric.screens.viewfinder.parts import (
    live_picture,
    photo_chooser,
    turn_camera_button,
    warning,
    why_no_camera,
)


class Viewfinder:
    """The dialog for one photo. `done` is given its file, or None if people leave without one.

    `name` is the one that the screen's `on_file` gets, whether the photo is taken or chosen.
    """

    COMMANDS = ("shutter", "turn-camera", "close")

    def __init__(self, camera: Camera, name: str, advice: str, done: Callable[[bytes | None], None]) -> None:
        self._camera, self.name, self._advice, self._done = camera, name, advice, done
        self._problem: NoCameraError | None = None

    async def open(self) -> None:
        try:
            await self._camera.open("photo")
        except NoCameraError as problem:
            self._problem = problem

    async def on_shutter(self) -> None:
        try:
            self._done(await self._camera.photo())
        except NoCameraError as problem:
            self._problem = problem

    async def on_turn_camera(self) -> None:
        self._camera.turn()
        await self.open()

    def on_close(self) -> None:
        self._done(None)

    def render(self) -> Markup:
        title = tag("h2", _("Take a photo"), id="viewfinder-title")
        head = tag("header", title, button("close", _("Close"), "ui-close", look="round", id="put-away"))
        advice = tag("p", self._advice) if self._advice else None
        if self._problem:
            body = tag(
                "div", warning(why_no_camera(self._problem)), advice, photo_chooser(self.name, "primary")
            )
        else:
            shutter = button("shutter", _("Take the photo"), "ui-camera", look="primary", autofocus=True)
            others = tag("div", photo_chooser(self.name), turn_camera_button(), class_="row")
            body = tag("div", live_picture("photo"), tag("div", advice, shutter, others), class_="viewfinder")
        return tag(
            "dialog",
            head,
            tag("div", body, class_="sheet-body"),
            id="viewfinder",
            class_="sheet",
            data_modal=True,
            aria_labelledby="viewfinder-title",
        )
