"""`#/scan/KEY`: the first look at a new photo. It is straightened, and searched for what needs no help."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.device import Pixels
from prehistoric.core.fault import N_, Fault
from prehistoric.core.picturefile import content_of
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.checking import engine_on
from prehistoric.screens.photo_reading import Progress, board_pictures, load_vision
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.drafts import (
    COLOURS,
    FINDING,
    VIEW,
    builder_for,
    leave_for_saved,
    photo_in,
    read_draft,
    size_of,
)
from prehistoric.screens.workshop.views.scan import looking_page, recognised_page

if TYPE_CHECKING:
    from prehistoric.vision.pixels import Pyramid


class ScanScreen(Screen):
    """The screen that searches a new photo before it is traced.

    It asks nothing, unless the photo shows our own board.
    """

    async def open(self) -> None:
        self.key = self.route.subject
        self.document = await self.app.drafts.open(self.key)
        if not (draft := read_draft(self.document.value)):
            raise Fault(N_("This draft has been finished or deleted."))
        self.draft, self.picture = draft, await photo_in(self.app, draft.recipe)
        if draft.way != "scan":
            self.app.go(f"#/{draft.way}/{self.key}", replace=True)
            return
        self.progress, self.builder = Progress(self.app), builder_for(draft.game)
        self.ours: Board | None = None
        self.app.spawn(self._look(for_ours=True))

    def title(self) -> str:
        return self.draft.name

    def render(self) -> Markup:
        if self.ours:
            return recognised_page(self.ours, self.builder.kinds())
        board = Board(self.draft.game, self.draft.name, self.draft.size, (), (), self.picture)
        return looking_page(board, self.progress.render())

    async def on_another_board(self) -> None:
        if self.ours:
            self.ours = None
            await self._look(for_ours=False)

    async def on_keep_ours(self, look: str) -> None:
        """A photo with pieces in it would hide them from the camera, which knows our drawing anyway."""
        board, self.ours, boards = self.ours, None, self.app.boards
        if board:
            kept = write_board(board if look == "photo" else replace(board, picture=None))
            if await self.document.save(None, boards.documents.texts(self.key, kept)):
                await leave_for_saved(self.app, self.key, self.draft, is_new=True)

    async def _look(self, *, for_ours: bool) -> None:
        device = self.app.device
        with self.progress, suppress(Fault):  # Taps can trace a photo that the app cannot read.
            await load_vision(device)
            from prehistoric.vision.pixels import Pyramid

            photo = Pyramid(await device.read_pixels(content_of(self.picture or "")))
            if for_ours and await self._recognise(photo):
                return
            if not (self.builder.can_propose and await self._propose(photo)):
                await self._straighten(photo)
        self.draft.recipe.pop(FINDING, None)
        await self.document.save(self.draft.write())
        self.app.go(f"#/trace/{self.key}", replace=True)

    async def _recognise(self, photo: "Pyramid") -> bool:
        from prehistoric.vision.learning.survey import recognise
        from prehistoric.vision.pixels import Pyramid

        device, board = self.app.device, our_board(self.draft.game)
        scene: Any = scene_for(engine_on(board))
        pictures = [Pyramid(pixels) for pixels in await board_pictures(device, scene)]
        if pixels := await self.progress.run(recognise(photo, pictures, board)):
            self.ours = replace(board, name=self.draft.name, picture=device.photo_of(pixels).picture)
        return self.ours is not None

    async def _propose(self, photo: "Pyramid") -> bool:
        from prehistoric.vision.learning.survey import survey_of

        survey, draft = await self.progress.run(survey_of(photo)), self.draft
        if not (survey.families and self.builder.propose(survey.found_fields(survey.upright))):
            return False
        pixels, found = survey.straightened()
        await self._take(pixels)
        if proposal := self.builder.propose(found.scaled(draft.size[0] / pixels.width)):
            draft.recipe[COLOURS] = list(proposal.colours)
            tracing = draft.tracing().with_proposal(proposal)
            draft.recipe["tracing"] = tracing.write()
            draft.page = next(n for n, step in enumerate(tracing.steps) if step.name not in tracing.taps)
        return True

    async def _straighten(self, photo: "Pyramid") -> None:
        from prehistoric.vision.learning.board_edges import straightening_of
        from prehistoric.vision.learning.survey import redrawn

        if straightening := straightening_of(photo):
            matrix, size, middle, board = straightening
            await self._take(redrawn(photo, matrix, round(size.real), round(size.imag)))
            corner, sides = (each * self.draft.size[0] / size.real for each in (middle - board / 2, board))
            self.draft.recipe[VIEW] = [round(v) for v in (corner.real, corner.imag, sides.real, sides.imag)]

    async def _take(self, pixels: Pixels) -> None:
        photo = self.app.device.photo_of(pixels)
        self.draft.size, self.draft.recipe["photo"] = (
            size_of(photo),
            await self.app.pictures.add(photo.picture),
        )
