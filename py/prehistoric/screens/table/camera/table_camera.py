"""The camera as one part of the table's screen. What it does is imported at the first use."""

from dataclasses import replace
from typing import TYPE_CHECKING

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _
from prehistoric.screens.table.camera.mistakes import Mistakes
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views.model import Table

if TYPE_CHECKING:
    from prehistoric.screens.table.camera.photo import PhotoCheck
    from prehistoric.screens.table.camera.watch import Watch


class TableCamera:
    """The check by one photo, the watch, and the mistakes that either of them calls."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.match, self.mistakes = taps, taps.playback.match, Mistakes(taps)
        self._photo: PhotoCheck | None = None
        self._watch: Watch | None = None

    @property
    def parts(self) -> list[object]:
        """While the camera watches, a review of the pieces is its observer's."""
        return [part for part in (self._watch, self._photo, self.mistakes) if part]

    @property
    def _photo_check(self) -> "PhotoCheck":
        from prehistoric.screens.table.camera.photo import PhotoCheck

        self._photo = self._photo or PhotoCheck(self.taps, self.mistakes)
        return self._photo

    def start_watching(self, *, unattended: bool = False) -> None:
        from prehistoric.screens.table.camera.watch import Watch

        self._watch = self._watch or Watch(self.taps, self.mistakes)
        self._watch.start(unattended=unattended)

    def on_watch(self) -> None:
        self.start_watching()

    async def on_viewfinder(self, name: str) -> None:
        if self._watch and self._watch.observer:  # The camera serves one viewfinder at a time.
            self._watch.stop()
        await self._photo_check.on_viewfinder(name)

    async def on_file(self, name: str, filename: str, content: bytes) -> None:
        await self._photo_check.on_file(name, filename, content)

    def sheet_closed(self) -> None:
        if self._watch:
            self._watch.sheet_closed()

    def show(self, table: Table) -> Table:
        if self._watch and self._watch.observer:
            table = self._watch.show(table)
        elif table.mode == "referee" and not self.match.step.over:
            start = button(
                "watch", _("Watch us play"), "ui-camera", look="primary", data_opens_camera="watch"
            )
            table = replace(table, camera_control=start)
        return self.mistakes.show(table)

    def sheet(self, table: Table) -> Markup:
        if self.taps.sheet == "camera":
            return self._photo_check.sheet(table)
        return self._watch.sheet(table) if self._watch else NOTHING
