"""What the screens that read photos share. They import `vision`, and so numpy, only after `load_vision`."""

import gc
from collections.abc import Generator
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

from prehistoric.computer.slices import in_slices
from prehistoric.core.device import Device, Pixels
from prehistoric.core.fault import N_, Fault
from prehistoric.core.picturefile import content_of
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.tiles import environment_picture
from prehistoric.drawing.words import _
from prehistoric.screens.screen import App

T = TypeVar("T")
DRAWN_SIDE, BOX_PICTURE_SIDE = 800, 96


async def load_vision(device: Device) -> None:
    if not await device.load_numpy():
        raise Fault(
            N_("The part of the app that reads photos has not arrived yet. Go online once and try again.")
        )
    # Python collects by the count of objects, not by their size, so it would keep every picture that
    # earlier screens held for hours. WebAssembly's memory never shrinks.
    gc.collect()
    import_module("prehistoric.vision.learning.stroke")


async def preload_vision(device: Device) -> None:
    """Load it while a photo is being taken. A failure can wait until there is one to read."""
    with suppress(Fault):
        await load_vision(device)


async def board_pictures(
    device: Device, scene: BoardScene[Any, Any], photo: str | None = None
) -> list[Pixels]:
    """How the empty board may look: as in its photo, or as the app prints it, in full or with fields only."""
    if photo := scene.board.picture or photo:
        return [await device.read_pixels(content_of(photo))]
    width, height = (round(side * DRAWN_SIDE / max(scene.size)) for side in scene.size)
    frame = {"viewBox": "0 0 {:g} {:g}".format(*scene.size), "class_": f"game-{scene.board.game}"}
    drawings = (
        tag("svg", each, width=width, height=height, **frame) for each in (scene.scenery(), scene.diagram())
    )
    return [await device.draw_pixels(drawing) for drawing in drawings]


async def pictures_of(app: App, scene: BoardScene[Any, Any]) -> list[Pixels]:
    """As `board_pictures`, for a board that may show a drawing although it was traced on a photo."""
    traced = scene.board.recipe.get("photo")
    photo = await app.pictures.get(traced) if isinstance(traced, str) else None
    return await board_pictures(app.device, scene, photo)


async def box_pictures(device: Device) -> Pixels:
    """The pictures on the tiles, side by side: the family's photos of them, or else ours."""
    side = BOX_PICTURE_SIDE
    pictures = (environment_picture(each, ((each - 0.5) * side, side / 2), side) for each in ENVIRONMENTS)
    return await device.draw_pixels(tag("svg", pictures, width=side * len(ENVIRONMENTS), height=side))


class Progress:
    """A progress bar, which runs one job at a time in slices. `share` is None while there is none."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.share: float | None = None

    def __enter__(self) -> None:
        self.share = 0.0
        self.app.paint()

    def __exit__(self, *_error: object) -> None:
        self.share = None

    async def run(self, job: Generator[float, None, T]) -> T:
        return await in_slices(self.app.device, job, self._show)

    def _show(self, share: float) -> None:
        if abs(share - (self.share or 0)) > 0.2:  # A picture costs time too.
            self.share = share
            self.app.paint()

    def render(self) -> Markup:
        words = _("Looking…")
        bar = tag("progress", value=f"{self.share or 0.05:.2f}", max=1, aria_label=words)
        return join(tag("h2", words, id="prompt", aria_live="polite"), bar)
