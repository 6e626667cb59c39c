"""All that the camera does at one table, as one part of its screen."""

from prehistoric.drawing.markup import Markup
from prehistoric.screens.table.camera import photo, watch
from prehistoric.screens.table.camera.mistakes import Mistakes
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views.model import Table


class TableCamera:
    """The check by one photo, the watch, and the mistakes that either of them calls."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.mistakes = taps, Mistakes(taps)
        self.photo, self.watch = photo.PhotoCheck(taps, self.mistakes), watch.Watch(taps, self.mistakes)

    @property
    def parts(self) -> list[object]:
        """While the camera watches, a review of the pieces is its observer's."""
        return [self.watch, self.photo, self.mistakes]

    def show(self, table: Table) -> Table:
        return self.mistakes.show(self.watch.show(table))

    def sheet(self, table: Table) -> Markup:
        return self.watch.sheet(table) if self.taps.sheet == watch.SHEET else self.photo.sheet(table)
