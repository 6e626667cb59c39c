"""`#/scan/KEY`: finding a board's fields in its photo. Tracing takes over for whatever that leaves open."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from prehistoric.core.board import Board, Point
from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.found_fields import FoundFields
from prehistoric.core.picturefile import content_of
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.games.checking import engine_on
from prehistoric.screens.photo_reading import Progress, board_pictures, load_vision
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.assistant import with_proposal
from prehistoric.screens.workshop.drafts import (
    COLOURS,
    FINDING,
    FOUND,
    builder_for,
    photo_in,
    read_draft,
    size_of,
)
from prehistoric.screens.workshop.views.lens import Lens
from prehistoric.screens.workshop.views.scan import Scan, recognised_page, scan_page

if TYPE_CHECKING:
    from prehistoric.vision.learning.outlines import Outline
    from prehistoric.vision.learning.survey import Survey


class ScanScreen(Screen):
    """`surveys` grows with each change, for undo. It is empty until the photo has been decoded."""

    async def open(self) -> None:
        self.key = self.route.subject
        self.document = await self.app.drafts.open(self.key)
        if not (draft := read_draft(self.document.value)):
            raise Fault(N_("This draft has been finished or deleted."))
        self.draft, self.photo = draft, await photo_in(self.app, draft.recipe)
        if draft.way != "scan":
            self.app.go(f"#/{draft.way}/{self.key}", replace=True)
            return
        self.progress, self.lens, self.tool = Progress(self.app), Lens(), ""
        self.surveys: list[Survey] = []
        self.held: Outline | None = None
        self.ours: Board | None = None
        self.app.spawn(self._first_look())

    async def _first_look(self) -> None:
        device, board = self.app.device, our_board(self.draft.game)
        with self.progress:
            await load_vision(device)
            from prehistoric.vision.learning.survey import Survey, recognise
            from prehistoric.vision.pixels import Pyramid

            photo = Pyramid(await device.read_pixels(content_of(self.photo or "")))
            scene: Any = scene_for(engine_on(board))
            pictures = [Pyramid(pixels) for pixels in await board_pictures(device, scene)]
            if pixels := await self.progress.run(recognise(photo, pictures, board)):
                self.ours = replace(board, name=self.draft.name, picture=device.photo_of(pixels).picture)
            self.surveys = [Survey(photo)]

    def title(self) -> str:
        return self.draft.name

    @property
    def _scale(self) -> float:
        """The photo's pixels to each of the draft's units."""
        return self.surveys[0].photo.width / self.draft.size[0]

    @property
    def _ready(self) -> bool:
        return bool(self.surveys) and self.progress.share is None

    def render(self) -> Markup:
        if self.ours:
            return recognised_page(self.ours, builder_for(self.draft.game).kinds())
        found = self.surveys[-1].found_fields().scaled(1 / self._scale) if self.surveys else FoundFields()
        busy = None if self.progress.share is None else self.progress.render()
        held = self.held and (self.held.centre.real / self._scale, self.held.centre.imag / self._scale)
        board = Board(self.draft.game, self.draft.name, self.draft.size, (), (), self.photo)
        return scan_page(
            Scan(self.key, board, found, self.tool, held, self.lens, busy, len(self.surveys) > 1)
        )

    async def on_photo(self, _value: str, point: Point | None) -> None:
        if not (point and self._ready):
            return
        survey, at = self.surveys[-1], (point[0] * self._scale, point[1] * self._scale)
        touched = survey.at(at)
        if self.held:
            self._keep(survey.moved(self.held, at))
        elif touched and self.tool == "move":
            self.held = touched
        elif touched and self.tool == "remove":
            self._keep(survey.without(touched))
        elif not (touched or self.tool):
            with self.progress:
                grown = await self.progress.run(survey.with_like(at))
            if grown is survey:
                self.app.notify(_("No field was found there. Tap the middle of another, or trace by hand."))
            else:
                self._keep(grown)

    async def on_guess(self) -> None:
        from prehistoric.vision.learning.fields import likely_field

        if self._ready:
            with self.progress:
                at = await self.progress.run(likely_field(self.surveys[0].photo)) or 0j
            await self.on_photo("", (at.real / self._scale, at.imag / self._scale))

    async def on_field(self, number: str) -> None:
        """As a tap on it, for a keyboard."""
        if fields := self.surveys[-1].outlines[int(number) :]:
            await self.on_photo(
                "", (fields[0].centre.real / self._scale, fields[0].centre.imag / self._scale)
            )

    def _keep(self, survey: "Survey") -> None:
        self.surveys.append(survey)
        self.tool, self.held = "", None
        self.app.clear_notice()

    def on_tool(self, tool: str) -> None:
        self.tool, self.held = "" if tool == self.tool else tool, None

    def on_undo(self) -> None:
        if self._ready:
            self.surveys, self.held = self.surveys[:-1] or self.surveys, None

    def on_zoom(self, change: str) -> None:
        self.lens = self.lens.zoomed(int(change))

    def on_pan(self, direction: str) -> None:
        self.lens = self.lens.panned(direction)

    async def on_found(self) -> None:
        if not (self._ready and self.surveys[-1].families):
            return
        draft = self.draft
        with self.progress:
            await self.app.device.pause(0)
            pixels, found = self.surveys[-1].straightened()
            photo = self.app.device.photo_of(pixels)
            draft.size = size_of(photo)
            found = found.scaled(draft.size[0] / photo.width)
            draft.recipe |= {"photo": await self.app.pictures.add(photo.picture), FOUND: found}
            if proposal := builder_for(draft.game).propose(found):
                draft.recipe[COLOURS] = list(proposal.colours)
                draft.recipe["tracing"] = with_proposal(draft.tracing(), proposal).write()
            await self._trace("?check" if proposal else "")

    async def on_by_hand(self) -> None:
        await self._trace("")

    async def _trace(self, query: str) -> None:
        self.draft.recipe.pop(FINDING, None)
        await self.document.save(self.draft.write())
        self.app.go(f"#/trace/{self.key}{query}", replace=True)

    def on_another_board(self) -> None:
        self.ours = None

    async def on_keep_ours(self) -> None:
        board, self.ours, boards = self.ours, None, self.app.boards
        if board and await self.document.save(None, boards.documents.texts(self.key, write_board(board))):
            await boards.put_on_table(board.game, self.key)
            await self.app.pictures.sweep()
            self.app.go(f"#/board/{board.game}/{self.key}", replace=True)
